// The payload of each kind of record, written and read side by side. docs/formats.md lists the
// fields.
#ifndef REPLAY_RECORDS_H
#define REPLAY_RECORDS_H

#include "frame.h"
#include "replay/reader.h"
#include "replay/summary.h"

// A RECORD_HEADER. Reading fills the part of the summary that is known before tick 0.
void record_write_header(ByteWriter *writer, const Rules *rules, const LogHeader *header);
bool record_read_header(const uint8_t *bytes, size_t size, LogSummary *summary, size_t *end,
                        Error *error);

// The payload of a RECORD_TICK, which also starts a RECORD_END. `commands` may be NULL.
void record_write_step(ByteWriter *writer, const CommandList *commands, const SimState *after,
                       bool with_hash);
bool record_read_step(ByteReader *reader, Ticks *number, LogTick *tick);

// The rest of a RECORD_END that began at `start`. It ends with the record's size, so that it can
// be found from the end of a file.
void record_write_outcome(ByteWriter *writer, size_t start, const Rules *rules,
                          const SimState *end);
bool record_read_outcome(ByteReader *reader, LogSummary *summary);

#endif
