package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.flexipq.api.state.CounterRecord.Transfer;

/** The bytes of a {@link CounterRecord}, as {@code docs/reference/formats.md} gives them. */
final class RecordFormat {
  /** The most bytes in a record: about 60,000 splits or moves. */
  static final int MAX_SIZE = 1 << 20;

  private static final int VERSION = 1;

  private RecordFormat() {}

  static byte[] encode(String fingerprint, CounterRecord record) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeByte(VERSION);
    write(out, record.id());
    write(out, record.owned());
    write(out, record.free().ranges());
    write(out, record.spent().ranges());
    out.writeInt(record.outgoing().size());
    for (Transfer transfer : record.outgoing()) {
      write(out, transfer.id());
      write(out, transfer.target());
      write(out, transfer.span());
      write(out, transfer.indices().ranges());
    }
    out.writeInt(record.received().size());
    for (UUID id : record.received()) {
      write(out, id);
    }
    out.writeInt(checksum(fingerprint, bytes.toByteArray(), bytes.size()));
    if (bytes.size() > MAX_SIZE) {
      throw new IOException("its record would pass the limit of " + (MAX_SIZE >> 20) + " MiB");
    }
    return bytes.toByteArray();
  }

  static CounterRecord decode(String fingerprint, byte[] bytes) throws IOException {
    int length = bytes.length - Integer.BYTES;
    if (length < 1
        || bytes.length > MAX_SIZE
        || ByteBuffer.wrap(bytes).getInt(length) != checksum(fingerprint, bytes, length)) {
      throw damaged("its record");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, 0, length);
    if (in.get() != VERSION) {
      throw new DamagedException("its record was written by a later release of FlexiPQ");
    }
    try {
      CounterRecord record =
          new CounterRecord(
              readId(in),
              readList(in, RecordFormat::readRange),
              readSet(in),
              readSet(in),
              readList(in, b -> new Transfer(readId(b), readId(b), readRange(b), readSet(b))),
              readList(in, RecordFormat::readId));
      if (in.hasRemaining() || record.free().overlaps(record.spent())) {
        throw damaged("its record");
      }
      return record;
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw damaged("its record");
    }
  }

  static DamagedException damaged(String what) {
    return new DamagedException(
        what
            + " is damaged or is another key's. Do not restore an old copy. To recover, "
            + Advice.RECOVER
            + ". Remove the damaged record just before that");
  }

  /** Covers the fingerprint too, so that a record under the wrong key counts as damaged. */
  static int checksum(String fingerprint, byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(fingerprint.getBytes(US_ASCII));
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  private static void write(DataOutputStream out, UUID id) throws IOException {
    out.writeLong(id.getMostSignificantBits());
    out.writeLong(id.getLeastSignificantBits());
  }

  private static void write(DataOutputStream out, IndexRange range) throws IOException {
    out.writeLong(range.first());
    out.writeLong(range.end());
  }

  private static void write(DataOutputStream out, List<IndexRange> ranges) throws IOException {
    out.writeInt(ranges.size());
    for (IndexRange range : ranges) {
      write(out, range);
    }
  }

  private static UUID readId(ByteBuffer in) {
    return new UUID(in.getLong(), in.getLong());
  }

  private static IndexRange readRange(ByteBuffer in) {
    return new IndexRange(in.getLong(), in.getLong());
  }

  private static IndexSet readSet(ByteBuffer in) {
    return IndexSet.union(readList(in, RecordFormat::readRange));
  }

  private static <T> List<T> readList(ByteBuffer in, Function<ByteBuffer, T> element) {
    List<T> list = new ArrayList<>();
    for (long left = Integer.toUnsignedLong(in.getInt()); left > 0; left--) {
      list.add(element.apply(in));
    }
    return List.copyOf(list);
  }
}
