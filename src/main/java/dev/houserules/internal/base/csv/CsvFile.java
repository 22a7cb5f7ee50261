package dev.houserules.internal.base.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.houserules.internal.base.csv.CsvRows.ScannedRow;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A CSV file however a spreadsheet saved it, read one row at a time. */
public final class CsvFile implements Closeable {
  private static final int HEAD = 64 * 1024;
  private static final Pattern MARKS = Pattern.compile("\\s*(?:```|\\x1a|:?-{3,}:?)?\\s*");

  private final BufferedReader in;
  private final String name;
  private final Refusal.Blame blame;
  private final String head;
  private final CsvDialect dialect;
  private final List<ThousandsMarks> marks =
      List.of(new ThousandsMarks(','), new ThousandsMarks('.'));
  private final BitSet namedColumns = new BitSet();
  private final Optional<CsvRow> header;
  private CsvRows rows;

  /** The rest of the file, once it has been read ahead. */
  private @Nullable FileChannel rest;

  /** Reads up to the header, which is the row that holds the most of these column names. */
  public CsvFile(BufferedReader in, String name, Collection<String> columns, Refusal.Blame blame)
      throws IOException {
    this(
        in,
        name,
        head -> CsvDialect.sniff(head, columns),
        cell -> CsvDialect.inputNamed(cell, columns).isPresent(),
        blame);
  }

  /** A table of a rule: keys in its first column, and any names in its header. */
  public static CsvFile ofTable(SourceFile file) throws IOException {
    return new CsvFile(
        new BufferedReader(new StringReader(file.text())),
        file.name(),
        CsvDialect::sniffTable,
        cell -> false,
        Refusal.Blame.RULES);
  }

  private CsvFile(
      BufferedReader in,
      String name,
      Function<String, CsvDialect> sniffer,
      Predicate<String> isNamed,
      Refusal.Blame blame)
      throws IOException {
    this.in = in;
    this.name = name;
    this.blame = blame;
    String start = peek(in);
    boolean marked = start.startsWith("\ufeff");
    head = start.substring((int) in.skip(marked ? 1 : 0));
    dialect = sniffer.apply(head).withByteOrderMark(marked);
    rows = new CsvRows(in, dialect.separator(), 1);
    for (int i = 0; i < dialect.rowsAbove(); i++) {
      nextLine();
    }
    header = nextLine().map(line -> row(line.number(), line.cells()));
    List<String> names = header.map(CsvRow::cells).orElse(List.of());
    for (int i = 0; i < names.size(); i++) {
      namedColumns.set(i, isNamed.test(names.get(i)));
    }
  }

  public CsvDialect dialect() {
    return dialect;
  }

  /** None where the file is empty. */
  public Optional<CsvRow> header() {
    return header;
  }

  /** Some of the rows under the header, to judge a column by. */
  public List<List<String>> firstRows() {
    return dialect.firstRows(head);
  }

  /** The next row of data. Throws a Refusal where the rest of the file is unreadable. */
  public Optional<CsvRow> next() {
    return next(comment -> {});
  }

  /** The same, showing each comment that is passed over on the way. */
  public Optional<CsvRow> next(Consumer<CsvRow> comments) {
    for (ScannedRow line; (line = nextLine().orElse(null)) != null; ) {
      if (line.isComment()) {
        comments.accept(row(line.number(), line.cells()));
      } else if (!isLayout(line.cells())) {
        return Optional.of(row(line.number(), taken(line)));
      }
    }
    return Optional.empty();
  }

  /** Whether a cell is such as 1,250 or 1.250, whose mark may set thousands apart. */
  public boolean isUnclear(String cell) {
    return marks.stream().anyMatch(mark -> mark.isUnclear(cell));
  }

  /** Whether the rows read so far settle an unclear cell, as 12,500,000 does for 1,250. */
  public boolean showsThousands(int column, String cell) {
    return marks.stream().anyMatch(mark -> mark.isUnclear(cell) && mark.setsThousandsApart(column));
  }

  /** An unclear cell without its mark, where the whole of its column settles it as thousands. */
  public Optional<String> asThousands(int column, String cell) {
    if (rest == null && isUnclear(cell)) {
      readAhead();
    }
    return showsThousands(column, cell)
        ? Optional.of(cell.replaceAll("[.,]", ""))
        : Optional.empty();
  }

  /** The reader that this was given stays open. */
  @Override
  public void close() throws IOException {
    if (rest != null) {
      rest.close();
    }
  }

  /** A pipe cannot be read twice, and may not fit in memory, so its rest goes to a private file. */
  private void readAhead() {
    int line = rows.line();
    try {
      FileChannel copy =
          FileChannel.open(
              Files.createTempFile("houserules", ".csv"), READ, WRITE, DELETE_ON_CLOSE);
      rest = copy;
      Writer out = Channels.newWriter(copy, UTF_8);
      in.transferTo(out);
      out.flush();
      seeAll(rowsOf(copy, line));
      rows = rowsOf(copy, line);
    } catch (IOException e) {
      throw refusal(
          line - 1,
          "cannot read ahead to see whether this row's numbers have thousands: " + TextFile.why(e),
          "make room in the temporary folder, or write the numbers with no mark between thousands");
    }
  }

  private CsvRows rowsOf(FileChannel copy, int line) throws IOException {
    return new CsvRows(
        new BufferedReader(Channels.newReader(copy.position(0), UTF_8)), dialect.separator(), line);
  }

  private void seeAll(CsvRows ahead) throws IOException {
    try {
      for (ScannedRow line; (line = ahead.next().orElse(null)) != null; ) {
        if (!line.isComment()) {
          taken(line);
        }
      }
    } catch (QuoteCheck.FaultyQuote toldInItsTurn) {
      // The rows before it still count.
    }
  }

  /** A row's cells, once their marks are noted. */
  private List<String> taken(ScannedRow line) {
    List<String> cells = withCommentWhole(line.cells());
    marks.forEach(mark -> mark.see(cells));
    return cells;
  }

  /** What follows a separator inside a comment at the row's end is no cell. */
  private List<String> withCommentWhole(List<String> cells) {
    int width = header.orElseThrow().cells().size();
    for (int i = 0; i < cells.size() - 1; i++) {
      // In any other column, the slashes may belong to a text.
      if ((namedColumns.get(i) || i >= width - 1) && CsvDialect.endsInComment(cells.get(i))) {
        List<String> joined = new ArrayList<>(cells.subList(0, i));
        joined.add(
            String.join(String.valueOf(dialect.separator()), cells.subList(i, cells.size())));
        return joined;
      }
    }
    return cells;
  }

  /**
   * An empty row, the header again where two files were joined, Markdown's marks, or an old
   * editor's Ctrl-Z.
   */
  private boolean isLayout(List<String> cells) {
    List<String> names = header.orElseThrow().cells();
    return cells.stream().allMatch(cell -> NameMatching.stripped(cell).isEmpty())
        || (cells.size() == names.size()
            && IntStream.range(0, names.size())
                .allMatch(
                    i -> CsvDialect.content(cells.get(i)).equals(CsvDialect.content(names.get(i)))))
        || cells.stream().allMatch(cell -> MARKS.matcher(cell).matches());
  }

  private CsvRow row(int line, List<String> cells) {
    return new CsvRow(name, line, dialect.separator(), cells);
  }

  private Optional<ScannedRow> nextLine() {
    int line = rows.line();
    try {
      return rows.next();
    } catch (IOException e) {
      throw refusal(
          line,
          "the file cannot be read from this row on: " + TextFile.why(e),
          e instanceof QuoteCheck.FaultyQuote
              ? "close the row's quotes, and double any quote inside a value"
              : "check the disk or the program that it comes from");
    }
  }

  private Refusal refusal(int line, String message, String fix) {
    return new Refusal(
        blame, List.of(Problem.error(new SourceFile(name, "", line - 1).start(), message, fix)));
  }

  private static String peek(BufferedReader in) throws IOException {
    CharBuffer head = CharBuffer.allocate(HEAD);
    in.mark(HEAD + 1);
    while (head.hasRemaining() && in.read(head) >= 0) {}
    in.reset();
    return head.flip().toString();
  }
}
