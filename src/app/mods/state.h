// What the files of the Mods screen share.
#ifndef APP_MODS_STATE_H
#define APP_MODS_STATE_H

#include "details.h"

enum {
    ITEMS_IN_VIEW = 6,
    MAX_ARRIVALS = 16, // dropped together
};

typedef struct {
    ListState list;
    ModId chosen; // the selection follows it as the order changes
    ModDetails details;
    int64_t scan_ms;
    bool asks_removal;

    // What came of the last thing done. A toast would cover the list.
    Message news;
    bool is_bad_news;
    int64_t news_until_ms;

    int32_t arrival_count; // they wait for an answer about the first
    Mod *arrivals[MAX_ARRIVALS];
    OsPath dropped; // on another screen
} ModsScreen;

const ShelvedMod *mods_selected(const App *app, const ModsScreen *mods);
void mods_tell(App *app, ModsScreen *mods, bool is_bad, Message news);

// After anything that may have changed the shelf.
void mods_follow(App *app, ModsScreen *mods);

// Reads the mods' files again. `state` is the ModsScreen.
void mods_scan(App *app, void *state);

void mods_turn(App *app, ModsScreen *mods, bool on);

void arrivals_take_dropped(App *app, ModsScreen *mods, const char *path);
void arrivals_list_question(App *app, ModsScreen *mods, Ui *ui);
void arrivals_dismiss_all(ModsScreen *mods);

#endif
