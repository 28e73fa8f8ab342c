package org.flexipq.benchmarks;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.flexipq.api.SecurityLabel;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;

/** Draws the results that there are, with XChart. */
final class Charts {
  private static final int WIDTH = 1000;
  private static final int HEIGHT = 620;

  private Charts() {}

  static void draw(Results results, Path directory) throws IOException {
    System.setProperty("java.awt.headless", "true");
    List<Results.Row> ours =
        results.rows().stream()
            .filter(
                row ->
                    row.subject().equals("FlexiPQ")
                        && results.baseline(row).subject().equals("BouncyCastle"))
            .filter(row -> !row.task().startsWith("Bulk") && !row.task().startsWith("FirstCall"))
            .toList();
    if (!ours.isEmpty()) {
      BitmapEncoder.saveBitmap(
          speed(results, ours),
          directory.resolve("speed.png").toString(),
          BitmapEncoder.BitmapFormat.PNG);
    }
    List<Choice> choices = Choice.all(results);
    if (!choices.isEmpty()) {
      BitmapEncoder.saveBitmap(
          choosing(choices),
          directory.resolve("choosing.png").toString(),
          BitmapEncoder.BitmapFormat.PNG);
    }
  }

  private static CategoryChart speed(Results results, List<Results.Row> rows) {
    CategoryChart chart =
        new CategoryChartBuilder()
            .width(WIDTH)
            .height(HEIGHT)
            .title(
                "Times as fast as Bouncy Castle, on one core and JDK "
                    + Runtime.version().feature())
            .build();
    plain(chart.getStyler());
    chart
        .getStyler()
        .setXAxisLabelRotation(90)
        .setYAxisMin(0.0)
        .setPlotGridVerticalLinesVisible(false)
        .setLegendVisible(false);
    chart
        .getStyler()
        .setXAxisLabelAlignmentVertical(org.knowm.xchart.style.AxesChartStyler.TextAlignment.Right);
    chart.addSeries(
        "FlexiPQ",
        rows.stream().map(row -> shortName(row.task())).toList(),
        rows.stream().map(results::ratio).toList(),
        rows.stream().map(results::ratioError).toList());
    return chart;
  }

  private static XYChart choosing(List<Choice> choices) {
    XYChart chart =
        new XYChartBuilder()
            .width(WIDTH)
            .height(HEIGHT)
            .title("Each algorithm's default set")
            .xAxisTitle("bytes in a public key and a signature or ciphertext")
            .yAxisTitle("ms to make and to check or open one")
            .build();
    plain(chart.getStyler());
    chart.getStyler().setDefaultSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
    chart
        .getStyler()
        .setXAxisLogarithmic(true)
        .setYAxisLogarithmic(true)
        .setXAxisMin(1e3)
        .setXAxisMax(1e7)
        .setMarkerSize(12);
    for (Choice choice : choices) {
      double size = choice.set().publicKeySize() + choice.set().outputSize();
      double time = choice.times().get(1) + choice.times().get(2);
      SecurityLabel label = choice.set().label();
      String name =
          choice.set().name()
              + ": "
              + label.status().name().toLowerCase(Locale.ROOT)
              + ", "
              + label.bits();
      chart.addSeries(name, new double[] {size}, new double[] {time});
    }
    return chart;
  }

  private static void plain(Styler styler) {
    styler.setChartBackgroundColor(Color.WHITE);
  }

  /** Keeps the operation and the set, or the scheme where no set is named. */
  private static String shortName(String task) {
    String name =
        task.contains(" ")
            ? task.replaceFirst("^(Crystals|Encryption|ProofSignatures)\\S* |^Stateful\\.", "")
            : task.replace('.', ' ');
    return name.replaceFirst("^([A-Za-z]+) (\\S*-\\S*)$", "$2 $1")
        .replace("Keygen", "keygen")
        .replace("Sign", "sign")
        .replace("Verify", "verify");
  }
}
