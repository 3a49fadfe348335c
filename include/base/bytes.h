// Checked cursors over a caller's buffer, little-endian on every machine.
//
// Running off the end or meeting a malformed value sets `failed`, which stays set. From then on
// reads give zeros and writes do nothing, so a caller checks once, after the last field.
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes;
    size_t capacity;
    size_t size;
    bool failed;
} ByteWriter;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    bool failed;
} ByteReader;

ByteWriter writer_over(uint8_t *bytes, size_t capacity);
void write_flag(ByteWriter *writer, bool flag); // one byte, 0 or 1
void write_u8(ByteWriter *writer, uint8_t value);
void write_u16(ByteWriter *writer, uint16_t value);
void write_u32(ByteWriter *writer, uint32_t value);
void write_u64(ByteWriter *writer, uint64_t value);
void write_varint(ByteWriter *writer, uint32_t value); // seven bits a byte, low bits first
void write_signed(ByteWriter *writer, int32_t value);  // a zigzag varint
void write_bytes(ByteWriter *writer, const void *bytes, size_t size);
void write_text(ByteWriter *writer, const char *text); // a varint length, then the bytes

ByteReader reader_over(const uint8_t *bytes, size_t size);
size_t reader_left(const ByteReader *reader);
bool read_flag(ByteReader *reader);
uint8_t read_u8(ByteReader *reader);
uint16_t read_u16(ByteReader *reader);
uint32_t read_u32(ByteReader *reader);
uint64_t read_u64(ByteReader *reader);
uint32_t read_varint(ByteReader *reader);
int32_t read_signed(ByteReader *reader);

// A varint that fails unless it is below `limit`: for counts, indices and enums.
int32_t read_below(ByteReader *reader, int32_t limit);

// The next `size` bytes in place, or NULL.
const uint8_t *read_bytes(ByteReader *reader, size_t size);

// Fails if the text and its NUL do not fit. The copy is cleaned as by utf8_copy_clean.
void read_text(ByteReader *reader, char *text, size_t capacity);

// The size less any zeros at the end. After a power cut a file can have its new size without its
// new bytes, which then read as zeros.
size_t size_before_zeros(const uint8_t *bytes, size_t size);

#endif
