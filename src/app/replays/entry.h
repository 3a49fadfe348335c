// How a replay of the library looks: as a row of the list, and in full.
#ifndef APP_REPLAYS_ENTRY_H
#define APP_REPLAYS_ENTRY_H

#include "app/app.h"
#include "app/match_words.h"
#include "looks_cache.h"

enum {
    ENTRY_ROWS = 4,
    ENTRY_DETAIL_ROWS = 20, // and one more to name any mods
};

void entry_draw_row(const App *app, Ui *ui, Box row, const LibraryEntry *entry,
                    const EntryLooks *looks);
void entry_draw_detail(const App *app, Ui *ui, Box box, const LibraryEntry *entry,
                       const EntryLooks *looks);

// The seat to show as the player's own.
int32_t entry_seat(const App *app, const LibraryEntry *entry);

// Its title, or else its players, or else its file's name.
Message entry_name(const App *app, const LibraryEntry *entry);

// By log_is_secret.
bool entry_is_secret(const LibraryEntry *entry);

#endif
