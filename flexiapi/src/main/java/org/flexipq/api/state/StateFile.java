package org.flexipq.api.state;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * A file that holds two copies of a record. A change counts only once both copies are written and
 * synced, the older or damaged one first. So a crash leaves at least one copy whole. And if either
 * copy is damaged later, the other still covers every released signature. Writing the two in
 * alternation would not do: damage to the newer one would bring back a used index.
 *
 * <p>The first copy fills the file's even blocks of 4 KiB, and the second its odd blocks. So no
 * torn write spans both, and each has room to grow.
 */
final class StateFile {
  private static final int BLOCK = 4096;
  private static final int MAGIC = 0x46505131; // "FPQ1"
  private static final int HEADER = Integer.BYTES + Long.BYTES + Integer.BYTES;
  private static final int MAX_SIZE = 2 * (RecordFormat.MAX_SIZE + BLOCK);

  private record Copy(long generation, ByteBuffer record) {}

  private static final Copy NONE = new Copy(0, ByteBuffer.allocate(0));

  private final FileChannel file;
  private final Copy newest;
  private final int worseSlot;
  private final boolean damaged;

  private StateFile(FileChannel file, Copy first, Copy second) {
    this.file = file;
    worseSlot = first.generation <= second.generation ? 0 : 1;
    newest = worseSlot == 0 ? second : first;
    damaged = Math.min(first.generation, second.generation) == 0;
  }

  static StateFile blank(FileChannel file) {
    return new StateFile(file, NONE, NONE);
  }

  static StateFile read(FileChannel file, Path path) throws IOException {
    long length = file.size();
    if (length == 0 || length % (2 * BLOCK) != 0 || length > MAX_SIZE) {
      throw RecordFormat.damaged(path.getFileName().toString());
    }
    byte[] bytes = Disk.read(file, 0, (int) length);
    StateFile state = new StateFile(file, copy(bytes, 0), copy(bytes, 1));
    if (state.newest.generation == 0) {
      throw RecordFormat.damaged(path.getFileName().toString());
    }
    return state;
  }

  byte[] record() {
    byte[] record = new byte[newest.record.remaining()];
    newest.record.duplicate().get(record);
    return record;
  }

  boolean hasDamagedCopy() {
    return damaged;
  }

  /**
   * Replaces the record. A failed write or sync is not retried: the kernel may have dropped the
   * data, and a second sync would then report success.
   */
  void write(byte[] record, Disk disk) throws IOException {
    int blocks = (HEADER + record.length + Integer.BYTES + BLOCK - 1) / BLOCK;
    ByteBuffer copy = ByteBuffer.allocate(blocks * BLOCK);
    copy.putInt(MAGIC).putLong(newest.generation + 1).putInt(record.length).put(record);
    copy.putInt(checksum(copy.array(), copy.position()));
    if (file.size() < 2L * copy.capacity()) {
      Disk.grow(file, 2L * copy.capacity());
    }
    for (int slot : new int[] {worseSlot, 1 - worseSlot}) {
      for (int block = 0; block < blocks; block++) {
        disk.write(file, position(slot, block), copy.array(), block * BLOCK, BLOCK);
      }
      disk.sync(file);
    }
  }

  private static Copy copy(byte[] file, int slot) {
    ByteBuffer copy = ByteBuffer.allocate(file.length / 2);
    for (int block = 0; copy.hasRemaining(); block++) {
      copy.put(file, position(slot, block), BLOCK);
    }
    int magic = copy.flip().getInt();
    long generation = copy.getLong();
    int length = copy.getInt();
    boolean whole =
        magic == MAGIC
            && generation > 0
            && length >= 0
            && length <= copy.remaining() - Integer.BYTES
            && copy.getInt(HEADER + length) == checksum(copy.array(), HEADER + length);
    return whole ? new Copy(generation, copy.slice(HEADER, length)) : NONE;
  }

  private static int position(int slot, int block) {
    return (2 * block + slot) * BLOCK;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
