package org.flexipq.benchmarks;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.flexipq.api.SecurityLabel;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;

/** Draws the results that there are: a {@link SpeedChart}, and the default sets with XChart. */
final class Charts {
  private static final int WIDTH = 1000;
  private static final int HEIGHT = 620;

  private Charts() {}

  static void draw(Results results, Path directory) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Optional<String> speed = SpeedChart.of(results);
    if (speed.isPresent()) {
      Files.writeString(directory.resolve("speed.svg"), speed.get());
    }
    List<Choice> choices = Choice.all(results);
    if (!choices.isEmpty()) {
      BitmapEncoder.saveBitmap(
          choosing(choices),
          directory.resolve("choosing.png").toString(),
          BitmapEncoder.BitmapFormat.PNG);
    }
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
    chart.getStyler().setChartBackgroundColor(Color.WHITE);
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
}
