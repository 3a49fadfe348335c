// One seat's commands by rising tick, and the pieces of it that packets and journals hold:
//
//     signed end (less a base), how many ticks up to it, a count, and for each command the ticks
//     since the one before and the command as in a log
#ifndef NET_STREAM_H
#define NET_STREAM_H

#include "net/packet.h"
#include "net/table.h"

enum {
    MAX_PIECE_COMMANDS = 96,
    USUAL_PIECE_BYTES = 80, // so that one packet cannot take a second past its rate
};

typedef struct {
    Ticks tick;
    Command command;
} TimedCommand;

// Starts as {0}. Commands from `end` on are the decider's alone, and more may join them.
typedef struct {
    TimedCommand *items;
    int32_t count;
    int32_t capacity;
    Ticks end; // all earlier ticks are decided
} SeatStream;

void stream_free(SeatStream *stream);

// Adds a command at `tick`, or later if that one is decided or has later commands. Returns the
// tick, or NONE if it is full or memory runs out.
Ticks stream_add(SeatStream *stream, Ticks tick, const Command *command);

// Adds the commands of the ticks from `first` up to `end`, as many as fit.
void stream_list(const SeatStream *stream, Ticks first, Ticks end, CommandList *list);

// Forgets all from this tick on, decided or not.
void stream_cut(SeatStream *stream, Ticks end);

// Takes over the ticks that `stream` lacks, up to `end`. False when memory runs out.
bool stream_extend(SeatStream *stream, const SeatStream *from, Ticks end);

// All the commands of the ticks from `first` up to `end`.
typedef struct {
    Ticks first, end;
    int32_t count;
    TimedCommand items[MAX_PIECE_COMMANDS];
} StreamPiece;

// As much as fits in about `room` bytes, and at least one tick. `first` is at most `end`.
void stream_piece(const SeatStream *stream, Ticks first, Ticks end, size_t room,
                  StreamPiece *piece);

// Takes the ticks that the stream lacks, up to `limit`. A piece that starts too late is passed
// over.
void stream_take(SeatStream *stream, StreamPiece *piece, Ticks limit);

void stream_piece_write(ByteWriter *writer, const StreamPiece *piece, Ticks base);

// Fails the reader for another seat's command and for a crowded tick.
void stream_piece_read(ByteReader *reader, int32_t seat, Ticks base, StreamPiece *piece);

#endif
