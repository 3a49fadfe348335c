#include "base/bytes.h"

#include <string.h>

#include "base/utf8.h"

ByteWriter writer_over(uint8_t *bytes, size_t capacity) {
    return (ByteWriter){.bytes = bytes, .capacity = capacity};
}

void write_bytes(ByteWriter *writer, const void *bytes, size_t size) {
    if (writer->failed || size > writer->capacity - writer->size) {
        writer->failed = true;
    } else if (size > 0) {
        memcpy(writer->bytes + writer->size, bytes, size);
        writer->size += size;
    }
}

static void write_little_endian(ByteWriter *writer, uint64_t value, size_t size) {
    uint8_t bytes[8];
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    write_bytes(writer, bytes, size);
}

void write_u8(ByteWriter *writer, uint8_t value) {
    write_little_endian(writer, value, 1);
}

void write_flag(ByteWriter *writer, bool flag) {
    write_u8(writer, flag ? 1 : 0);
}

void write_u16(ByteWriter *writer, uint16_t value) {
    write_little_endian(writer, value, 2);
}

void write_u32(ByteWriter *writer, uint32_t value) {
    write_little_endian(writer, value, 4);
}

void write_u64(ByteWriter *writer, uint64_t value) {
    write_little_endian(writer, value, 8);
}

void write_varint(ByteWriter *writer, uint32_t value) {
    for (; value >= 0x80; value >>= 7U) {
        write_u8(writer, (uint8_t)(value | 0x80U));
    }
    write_u8(writer, (uint8_t)value);
}

void write_signed(ByteWriter *writer, int32_t value) {
    const uint32_t doubled = (uint32_t)value << 1U;
    write_varint(writer, value < 0 ? ~doubled : doubled);
}

void write_text(ByteWriter *writer, const char *text) {
    const size_t length = strlen(text);
    write_varint(writer, (uint32_t)length);
    write_bytes(writer, text, length);
}

ByteReader reader_over(const uint8_t *bytes, size_t size) {
    return (ByteReader){.bytes = bytes, .size = size};
}

size_t reader_left(const ByteReader *reader) {
    return reader->failed ? 0 : reader->size - reader->offset;
}

const uint8_t *read_bytes(ByteReader *reader, size_t size) {
    if (reader->failed || reader->bytes == NULL || size > reader_left(reader)) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->bytes + reader->offset;
    reader->offset += size;
    return bytes;
}

static uint64_t read_little_endian(ByteReader *reader, size_t size) {
    const uint8_t *bytes = read_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes != NULL && i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

uint8_t read_u8(ByteReader *reader) {
    return (uint8_t)read_little_endian(reader, 1);
}

uint16_t read_u16(ByteReader *reader) {
    return (uint16_t)read_little_endian(reader, 2);
}

uint32_t read_u32(ByteReader *reader) {
    return (uint32_t)read_little_endian(reader, 4);
}

uint64_t read_u64(ByteReader *reader) {
    return read_little_endian(reader, 8);
}

uint32_t read_varint(ByteReader *reader) {
    uint64_t value = 0;
    for (uint32_t shift = 0; shift < 35; shift += 7) {
        const uint8_t byte = read_u8(reader);
        value |= (uint64_t)(byte & 0x7FU) << shift;
        if (byte < 0x80) {
            reader->failed = reader->failed || value > UINT32_MAX;
            return reader->failed ? 0 : (uint32_t)value;
        }
    }
    reader->failed = true;
    return 0;
}

int32_t read_signed(ByteReader *reader) {
    const uint32_t zigzag = read_varint(reader);
    const int32_t half = (int32_t)(zigzag >> 1U);
    return (zigzag & 1U) != 0 ? -half - 1 : half;
}

int32_t read_below(ByteReader *reader, int32_t limit) {
    const uint32_t value = read_varint(reader);
    if (limit <= 0 || value >= (uint32_t)limit) {
        reader->failed = true;
        return 0;
    }
    return (int32_t)value;
}

bool read_flag(ByteReader *reader) {
    return read_below(reader, 2) == 1;
}

void read_text(ByteReader *reader, char *text, size_t capacity) {
    const size_t length = read_varint(reader);
    reader->failed = reader->failed || length >= capacity;
    const uint8_t *bytes = read_bytes(reader, length);
    text[0] = '\0';
    if (bytes != NULL) {
        utf8_copy_clean_bytes(text, capacity, (const char *)bytes, length);
    }
}

size_t size_before_zeros(const uint8_t *bytes, size_t size) {
    while (size > 0 && bytes[size - 1] == 0) {
        size--;
    }
    return size;
}
