package org.flexipq.lattice.ntru;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/** The parameter sets as text, so that listing their names loads nothing else. */
final class SetTable {
  /**
   * Three values of d mean product form. "More" is the last arc of the OID for EESS, and the hashes
   * drawn at once for Bouncy Castle. The two last columns estimate the hybrid attack in the
   * core-SVP model, as base-2 logarithms.
   */
  private static final String TABLE =
      """
      name                N    q    d        dg  bLen hLen maxMsg dm0 c  hash ID     more classical quantum
      ees1087ep2          1087 2048 120      362 32   32   170    120 13 256  000603 37   213 205
      ees401ep1           401  2048 113      133 14   14   60     113 11 1    000204 34   81  73
      ees449ep1           449  2048 134      149 16   16   67     134 9  1    000303 35   94  85
      ees677ep1           677  2048 157      225 24   24   101    157 11 256  000503 36   153 139
      ees541ep1           541  2048 49       180 14   14   86     49  12 1    000205 38   85  82
      ees613ep1           613  2048 55       204 16   16   97     55  11 1    000304 39   98  94
      ees887ep1           887  2048 81       295 24   24   141    81  10 256  000504 40   152 147
      ees1171ep1          1171 2048 106      390 32   32   186    106 12 256  000604 41   207 201
      ees659ep1           659  2048 38       219 14   14   108    38  11 1    000206 42   81  79
      ees761ep1           761  2048 42       253 16   16   125    42  12 1    000305 43   94  90
      ees1087ep1          1087 2048 63       362 24   24   178    63  13 256  000505 44   144 140
      ees1499ep1          1499 2048 79       499 32   32   247    79  13 256  000605 45   196 189
      ees401ep2           401  2048 8,8,6    133 14   14   60     101 11 1    000210 46   82  74
      ees439ep1           439  2048 9,8,5    146 16   16   65     112 9  1    000310 47   92  84
      ees593ep1           593  2048 10,10,8  197 24   24   86     158 11 256  000510 48   134 122
      ees743ep1           743  2048 11,11,15 247 32   32   106    204 13 256  000610 49   176 160
      ees443ep1           443  2048 9,8,5    148 32   16   49     115 9  256  000311 50   94  85
      ees587ep1           587  2048 10,10,8  196 32   24   76     157 11 256  000511 51   133 121
      BC-EES1087EP2       1087 2048 120      362 32   32   169    120 13 512  000603 25   213 205
      BC-EES1171EP1       1171 2048 106      390 32   32   185    106 13 512  000604 20   207 201
      BC-EES1499EP1       1499 2048 79       499 32   32   247    79  13 512  000605 17   196 189
      BC-APR2011_439      439  2048 146      146 16   16   64     130 9  256  000765 32   92  84
      BC-APR2011_439_FAST 439  2048 9,8,5    146 16   16   64     130 9  256  000765 32   92  84
      BC-APR2011_743      743  2048 248      247 32   32   105    220 10 512  000769 27   176 160
      BC-APR2011_743_FAST 743  2048 11,11,15 247 32   32   105    220 10 512  000769 27   176 160
      BIN-ees251ep6       251  197  48       125 10   0    20     70  8  1    000106 0    38  36
      BIN-ees347ep2       347  269  66       173 14   0    28     108 14 1    000202 0    54  52
      BIN-ees397ep1       397  307  74       198 16   0    32     128 16 1    000301 0    62  60
      BIN-ees491ep1       491  367  91       245 20   0    40     167 9  256  000401 0    78  76
      BIN-ees587ep1       587  439  108      293 24   0    48     208 11 256  000501 0    94  91
      BIN-ees787ep1       787  587  140      393 32   0    65     294 12 256  000601 0    126 122
      BIN-ees251ep7       251  293  8,8,8    125 10   0    20     70  8  1    000107 0    44  42
      BIN-ees347ep3       347  541  11,11,11 173 14   0    28     108 14 1    000203 0    67  64
      BIN-ees397ep2       397  659  12,12,12 198 16   0    32     128 16 1    000302 0    77  74
      BIN-ees491ep2       491  967  15,15,15 245 20   0    40     167 9  256  000402 0    97  93
      BIN-ees587ep2       587  1229 17,17,17 293 24   0    48     208 11 256  000502 0    118 112
      BIN-ees787ep2       787  2027 22,22,22 393 32   0    65     294 12 256  000602 0    160 152
      """;

  private SetTable() {}

  /** Returns each set's columns, the default first. */
  static List<String[]> rows() {
    return TABLE
        .lines()
        .skip(1)
        .map(line -> new StringTokenizer(line))
        .map(SetTable::words)
        .toList();
  }

  /** Returns a name without its family, as keys carry it. */
  static String bare(String name) {
    return name.substring(name.indexOf('-') + 1);
  }

  static Optional<String> oid(String[] row) {
    return row[0].contains("-")
        ? Optional.empty()
        : Optional.of("1.3.6.1.4.1.8342.1.1.2." + row[12]);
  }

  private static String[] words(StringTokenizer line) {
    return Collections.list(line).toArray(new String[0]);
  }
}
