package org.flexipq.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Draws the manual's chart as SVG: how many times as fast as Bouncy Castle each scheme is, without
 * flags. A bar starts at 1, so a loss points to the left. It covers all sets and uses of a key that
 * the run has measured: it is solid up to the lowest ratio, and pale up to the highest.
 */
final class SpeedChart {
  /** A name in the chart, and a pattern that finds its tasks. */
  private record Kind(String name, String tasks) {
    boolean has(Results.Row row) {
      return Pattern.compile(tasks).matcher(row.task()).find();
    }
  }

  private static final List<Kind> SCHEMES =
      List.of(
          new Kind("ML-KEM", "^Crystals ML-KEM"),
          new Kind("X-Wing", "^Hybrid"),
          new Kind("ML-DSA", "^Crystals ML-DSA"),
          new Kind("SLH-DSA", "^SlhDsa"),
          new Kind("XMSS", "^Stateful.* XMSS"),
          new Kind("LMS", "^Stateful.* (LMS|HSS)"),
          new Kind("SPHINCS-256", "^Sphincs"),
          new Kind("NTRUSVES", "^Encryption.Ntru"),
          new Kind("NewHope", "^NewHope"),
          new Kind("McEliece", "^Encryption.McEliece"),
          new Kind("Picnic", "^ProofSignatures.Picnic"));

  private static final List<Kind> OPERATIONS =
      List.of(
          new Kind("generate a key", "(?i)\\bkeygen\\b"),
          new Kind("sign or encrypt", "(?i)\\b(sign|make|encrypt|respond)\\b"),
          new Kind("verify or decrypt", "(?i)\\b(verify|check|decrypt|finish)\\b"));

  /** One for each operation. They differ for colour-blind readers too. */
  private static final List<String> COLOURS = List.of("#0072b2", "#e69f00", "#009e73");

  private static final double[] TICKS = {0.25, 0.5, 1, 2, 5, 10, 20, 50, 100};

  private static final int WIDTH = 760;
  private static final int PLOT_LEFT = 120;
  private static final int PLOT_RIGHT = 700;
  private static final int PLOT_TOP = 78;
  private static final int BAR_HEIGHT = 13;
  private static final int GROUP_HEIGHT = 4 * BAR_HEIGHT;

  private final StringBuilder svg = new StringBuilder();
  private final Results results;
  private final List<Results.Row> rows;

  /** The ends of the axis, which grows to take any ratio. */
  private final double least;

  private final double most;

  private SpeedChart(Results results, List<Results.Row> rows) {
    this.results = results;
    this.rows = rows;
    DoubleSummaryStatistics all = rows.stream().mapToDouble(results::ratio).summaryStatistics();
    least = Math.min(0.5, all.getMin() / 2);
    most = Math.max(10, all.getMax());
  }

  /** Returns the chart, if the results compare any scheme with Bouncy Castle. */
  static Optional<String> of(Results results) {
    List<Results.Row> rows =
        results.rows().stream()
            .filter(row -> row.subject().equals("FlexiPQ"))
            .filter(row -> results.baseline(row).subject().equals("BouncyCastle"))
            .filter(row -> SCHEMES.stream().anyMatch(scheme -> scheme.has(row)))
            .toList();
    return rows.isEmpty() ? Optional.empty() : Optional.of(new SpeedChart(results, rows).draw());
  }

  private String draw() {
    List<Kind> schemes = new ArrayList<>(SCHEMES);
    schemes.removeIf(scheme -> rows.stream().noneMatch(scheme::has));
    int bottom = PLOT_TOP + schemes.size() * GROUP_HEIGHT;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='11'>",
        WIDTH, bottom + 46);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    drawHeading();
    drawAxis(bottom);
    for (int group = 0; group < schemes.size(); group++) {
      drawScheme(schemes.get(group), PLOT_TOP + group * GROUP_HEIGHT + BAR_HEIGHT / 2);
    }
    add("<path d='M%.1f %dV%d' stroke='black' stroke-width='1.5'/>", x(1), PLOT_TOP, bottom);
    add("</svg>");
    return svg.toString();
  }

  private void drawHeading() {
    add(
        "<text x='10' y='22' font-size='15' font-weight='bold'>Times as fast as Bouncy Castle, on one core and JDK %s, without flags</text>",
        results.jdk().replaceFirst("\\D.*", ""));
    add(
        "<text x='10' y='41'>A bar is solid up to the scheme's lowest ratio, and pale up to its highest, over the sets of this run.</text>");
    for (int i = 0; i < OPERATIONS.size(); i++) {
      int left = PLOT_LEFT + 150 * i;
      add("<rect x='%d' y='55' width='11' height='11' fill='%s'/>", left, COLOURS.get(i));
      add("<text x='%d' y='65' font-size='12'>%s</text>", left + 16, OPERATIONS.get(i).name());
    }
  }

  private void drawAxis(int bottom) {
    for (double tick : TICKS) {
      if (least <= tick && tick <= most) {
        add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x(tick), PLOT_TOP, bottom);
        String label = BigDecimal.valueOf(tick).stripTrailingZeros().toPlainString();
        add("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x(tick), bottom + 15, label);
      }
    }
    add("<text x='%.1f' y='%d' text-anchor='end'>← slower</text>", x(1) - 8, bottom + 34);
    add("<text x='%.1f' y='%d'>faster →</text>", x(1) + 8, bottom + 34);
  }

  private void drawScheme(Kind scheme, int top) {
    add("<text x='10' y='%d' font-size='14'>%s</text>", top + 2 * BAR_HEIGHT - 2, scheme.name());
    for (int i = 0; i < OPERATIONS.size(); i++) {
      DoubleSummaryStatistics ratios =
          rows.stream()
              .filter(scheme::has)
              .filter(OPERATIONS.get(i)::has)
              .mapToDouble(results::ratio)
              .summaryStatistics();
      if (ratios.getCount() > 0) {
        drawBar(ratios.getMin(), ratios.getMax(), top + i * BAR_HEIGHT, COLOURS.get(i));
      }
    }
  }

  private void drawBar(double lowest, double highest, int top, String colour) {
    String bar = "<path d='M%.1f %dH%.1fv%dH%1$.1fz' fill='%s' opacity='%s'/>";
    add(bar, x(1), top, x(highest), BAR_HEIGHT - 2, colour, "0.35");
    add(bar, x(1), top, x(lowest), BAR_HEIGHT - 2, colour, "1");
    String from = rounded(lowest);
    String label = from.equals(rounded(highest)) ? from : from + " to " + rounded(highest);
    int baseline = top + BAR_HEIGHT - 3;
    if (lowest < 1) {
      add(
          "<text x='%.1f' y='%d' text-anchor='end' fill='#c00' font-weight='bold'>%s</text>",
          x(lowest) - 4, baseline, label);
    } else {
      add("<text x='%.1f' y='%d'>%s</text>", x(highest) + 4, baseline, label);
    }
  }

  private double x(double ratio) {
    return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * Math.log(ratio / least) / Math.log(most / least);
  }

  /** Keeps two digits. */
  private static String rounded(double ratio) {
    return new BigDecimal(ratio).round(new MathContext(2)).toPlainString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on this module's path.
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
