// What a list of replays shows, read from the two ends of a log without its rules.
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "replay/header.h"

enum {
    LOG_SUMMARY_BYTES = 4096, // a summary lies within this many bytes of each end
};

typedef struct {
    int32_t size;
    char cards[MAX_DECK][TITLE_SIZE]; // their names
} DeckNames;

typedef struct {
    LogHeader header;
    bool has_looks;
    char mode[TITLE_SIZE];
    char arena[TITLE_SIZE];
    DeckNames decks[MAX_SEATS]; // empty for a draft that has no end

    // The rest is known only when the log holds the match's end.
    Result result;
    Ending ending;
    Ticks clock;
    int32_t crowns[SIDE_COUNT];
} LogSummary;

// `head` and `tail` are the log's first and last bytes, and may overlap.
bool log_read_summary(const uint8_t *head, size_t head_size, const uint8_t *tail, size_t tail_size,
                      LogSummary *summary, Error *error);

// The same from a file.
bool log_load_summary(const char *path, LogSummary *summary, Error *error);

#endif
