#include "replay/summary.h"

#include "os/file.h"
#include "records.h"

static bool read_end(const uint8_t *tail, size_t size, LogSummary *summary) {
    const size_t trailer = sizeof(uint16_t) + FRAME_TAIL_BYTES;
    if (size < trailer) {
        return false;
    }
    ByteReader reader = reader_over(tail + size - trailer, trailer);
    const size_t record_size = read_u16(&reader);
    LogRecord record;
    LogTick tick;
    Ticks number = 0;
    return record_size <= size &&
           frame_read(tail, size, size - record_size, &record) == FRAME_WHOLE &&
           record.kind == RECORD_END && record_read_step(&record.payload, &number, &tick) &&
           record_read_outcome(&record.payload, summary);
}

bool log_read_summary(const uint8_t *head, size_t head_size, const uint8_t *tail, size_t tail_size,
                      LogSummary *summary, Error *error) {
    size_t end = 0;
    if (!record_read_header(head, head_size, summary, &end, error)) {
        return false;
    }
    // Zeros may follow the end, and its checksum may finish with some.
    const size_t least = size_before_zeros(tail, tail_size);
    for (size_t size = least; size <= min_size(tail_size, least + FRAME_TAIL_BYTES); size++) {
        LogSummary finished = *summary;
        if (read_end(tail, size, &finished)) {
            *summary = finished;
            break;
        }
    }
    return true;
}

// Reads the last bytes before any zeros that a power cut has left.
static bool read_tail(const char *path, uint64_t file_size, uint8_t tail[LOG_SUMMARY_BYTES],
                      size_t *size, Error *error) {
    for (uint64_t end = file_size;;) {
        const uint64_t start = end > LOG_SUMMARY_BYTES ? end - LOG_SUMMARY_BYTES : 0;
        if (os_file_read_part(path, start, tail, LOG_SUMMARY_BYTES, size, error) != OS_OK) {
            return false;
        }
        const size_t zeros = *size - size_before_zeros(tail, *size);
        if (zeros <= FRAME_TAIL_BYTES || start == 0 || file_size - end > LONGEST_BLANK_TAIL) {
            return true;
        }
        end -= zeros - FRAME_TAIL_BYTES;
    }
}

bool log_load_summary(const char *path, LogSummary *summary, Error *error) {
    uint8_t head[LOG_SUMMARY_BYTES];
    uint8_t tail[LOG_SUMMARY_BYTES];
    size_t head_size = 0;
    size_t tail_size = 0;
    OsFileInfo info;
    return os_file_info(path, &info, error) == OS_OK &&
           os_file_read_part(path, 0, head, sizeof head, &head_size, error) == OS_OK &&
           read_tail(path, info.size, tail, &tail_size, error) &&
           log_read_summary(head, head_size, tail, tail_size, summary, error);
}
