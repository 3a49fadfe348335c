#include "fuzz/log_checksums.h"

#include "replay/frame.h"

void log_mend_checksums(uint8_t *bytes, size_t size) {
    size_t start = PREAMBLE_BYTES;
    while (start + FRAME_BYTES <= size) {
        ByteReader head = reader_over(bytes + start + 1, sizeof(uint32_t));
        const size_t length = read_u32(&head) & 0xFFFFFFU;
        if (length > size - start - FRAME_BYTES) {
            return;
        }
        ByteWriter writer = writer_over(bytes, size);
        writer.size = start + FRAME_HEAD_BYTES + length;
        frame_end(&writer, start);
        start = writer.size;
    }
}
