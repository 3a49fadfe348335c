// The framing of a log.
//
//     preamble  "GLYPHLOG", u32 version, u32 CRC-32 of both
//     record    u8 kind, u24 length, u8 check, the payload, u32 CRC-32 of all that
//
// The check is the XOR of the four bytes before it. Without it a damaged length could pass for a
// record that was cut short, which is no fault.
#ifndef REPLAY_FRAME_H
#define REPLAY_FRAME_H

#include "replay/header.h"

enum {
    PREAMBLE_BYTES = 16,
    FRAME_HEAD_BYTES = 5,
    FRAME_TAIL_BYTES = 4,
    FRAME_BYTES = FRAME_HEAD_BYTES + FRAME_TAIL_BYTES,
};

typedef enum {
    RECORD_HEADER = 'H',
    RECORD_RULES = 'R',
    RECORD_LOOKS = 'L',
    RECORD_TICK = 'T',
    RECORD_END = 'E',
} RecordKind;

typedef enum {
    FRAME_WHOLE,
    FRAME_CUT,
    FRAME_DAMAGED,
} FrameStatus;

typedef struct {
    uint8_t kind;
    ByteReader payload;
    size_t end; // the offset of the next record
} LogRecord;

void frame_write_preamble(ByteWriter *writer, bool has_looks);
bool frame_read_preamble(const uint8_t *bytes, size_t size, bool *has_looks, Error *error);

// Write the payload between these two. `start` is what the first returned.
size_t frame_begin(ByteWriter *writer, RecordKind kind);
void frame_end(ByteWriter *writer, size_t start);

enum {
    LONGEST_BLANK_TAIL = 64 * 1024
};

// Nothing, or no more zeros than a power cut may leave.
bool frame_is_blank(const uint8_t *bytes, size_t size);

FrameStatus frame_read(const uint8_t *bytes, size_t size, size_t offset, LogRecord *record);

#endif
