#include "stream.h"

#include <stdlib.h>

void stream_free(SeatStream *stream) {
    free(stream->items);
    *stream = (SeatStream){0};
}

// The index of the first command at or after `tick`.
static int32_t find(const SeatStream *stream, Ticks tick) {
    int32_t low = 0;
    int32_t high = stream->count;
    if (high == 0 || stream->items[high - 1].tick < tick) {
        return high;
    }
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (stream->items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool reserve(SeatStream *stream, int32_t extra) {
    if (stream->count + extra <= stream->capacity) {
        return true;
    }
    const int32_t capacity = 2 * (stream->count + extra);
    TimedCommand *items = realloc(stream->items, (size_t)capacity * sizeof *items);
    if (items == NULL) {
        return false;
    }
    stream->items = items;
    stream->capacity = capacity;
    return true;
}

Ticks stream_add(SeatStream *stream, Ticks tick, const Command *command) {
    tick = max_i32(tick, stream->end);
    tick = stream->count > 0 ? max_i32(tick, stream->items[stream->count - 1].tick) : tick;
    if (stream->count - find(stream, tick) >= NET_TICK_COMMANDS || !reserve(stream, 1)) {
        return NONE;
    }
    stream->items[stream->count++] = (TimedCommand){tick, *command};
    return tick;
}

void stream_list(const SeatStream *stream, Ticks first, Ticks end, CommandList *list) {
    for (int32_t i = find(stream, first); i < stream->count && stream->items[i].tick < end; i++) {
        command_list_add(list, stream->items[i].command);
    }
}

void stream_cut(SeatStream *stream, Ticks end) {
    stream->count = find(stream, end);
    stream->end = min_i32(stream->end, end);
}

bool stream_extend(SeatStream *stream, const SeatStream *from, Ticks end) {
    if (end <= stream->end) {
        return true;
    }
    const int32_t first = find(from, stream->end);
    const int32_t last = find(from, end);
    if (!reserve(stream, last - first)) {
        return false;
    }
    for (int32_t i = first; i < last; i++) {
        stream->items[stream->count++] = from->items[i];
    }
    stream->end = end;
    return true;
}

static size_t written_size(const Command *command) {
    uint8_t bytes[MAX_COMMAND_BYTES];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    command_write(&writer, command);
    return writer.size + 3; // the ticks before it
}

void stream_piece(const SeatStream *stream, Ticks first, Ticks end, size_t room,
                  StreamPiece *piece) {
    const int32_t from = find(stream, first);
    size_t size = 0;
    for (int32_t i = from; i < stream->count && stream->items[i].tick < end; i++) {
        size += written_size(&stream->items[i].command);
        if ((size > room || i - from == MAX_PIECE_COMMANDS) &&
            stream->items[i].tick > stream->items[from].tick) {
            end = stream->items[i].tick;
        }
    }
    piece->first = first;
    piece->end = end;
    piece->count = find(stream, end) - from;
    for (int32_t i = 0; i < piece->count; i++) {
        piece->items[i] = stream->items[from + i];
    }
}

void stream_take(SeatStream *stream, StreamPiece *piece, Ticks limit) {
    if (piece->first <= stream->end) {
        const SeatStream from = {.items = piece->items, .count = piece->count};
        stream_extend(stream, &from, min_i32(piece->end, limit));
    }
}

void stream_piece_write(ByteWriter *writer, const StreamPiece *piece, Ticks base) {
    write_signed(writer, piece->end - base);
    write_count(writer, piece->end - piece->first);
    write_count(writer, piece->count);
    Ticks previous = piece->first;
    for (int32_t i = 0; i < piece->count; i++) {
        write_count(writer, piece->items[i].tick - previous);
        command_write(writer, &piece->items[i].command);
        previous = piece->items[i].tick;
    }
}

void stream_piece_read(ByteReader *reader, int32_t seat, Ticks base, StreamPiece *piece) {
    piece->end = read_tick_near(reader, base);
    piece->first = piece->end - read_below(reader, piece->end + 1);
    piece->count = read_below(reader, MAX_PIECE_COMMANDS + 1);
    Ticks tick = piece->first;
    for (int32_t i = 0; i < piece->count && !reader->failed; i++) {
        TimedCommand *item = &piece->items[i];
        tick += read_below(reader, piece->end - tick);
        item->tick = tick;
        const bool crowded =
            i >= NET_TICK_COMMANDS && piece->items[i - NET_TICK_COMMANDS].tick == tick;
        if (!command_read(reader, &item->command) || item->command.seat != seat || crowded) {
            reader->failed = true;
        }
    }
    piece->count = reader->failed ? 0 : piece->count;
}
