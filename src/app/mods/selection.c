// The selected mod, which stays selected as the shelf changes under it.
#include "state.h"

enum {
    SCAN_MS = 1000,
    NEWS_MS = 6000,
};

const ShelvedMod *mods_selected(const App *app, const ModsScreen *mods) {
    return &shelf_of(app)->items[mods->list.selected];
}

void mods_tell(App *app, ModsScreen *mods, bool is_bad, Message news) {
    mods->news = news;
    mods->is_bad_news = is_bad;
    mods->news_until_ms = app->now_ms + NEWS_MS;
    mixer_play_cue(app->mixer, is_bad ? CUE_REFUSE : CUE_NOTICE);
}

void mods_follow(App *app, ModsScreen *mods) {
    const ModShelf *shelf = shelf_of(app);
    const int32_t index = shelf_find(shelf, mods->chosen.text);
    if (shelf->count == 0) {
        return;
    }
    if (index != mods->list.selected) {
        mods->list.selected =
            index != NONE ? index : min_i32(mods->list.selected, shelf->count - 1);
        mods->list.top =
            clamp_i32(mods->list.top, mods->list.selected - ITEMS_IN_VIEW + 1, mods->list.selected);
        app_ignore_second_click(app);
    }
    mods->chosen = mods_selected(app, mods)->id;
    details_follow(&mods->details, app, mods->list.selected);
}

void mods_scan(App *app, void *state) {
    ModsScreen *mods = state;
    mods->scan_ms = app->now_ms + SCAN_MS;
    shelf_scan(app);
    mods_follow(app, mods);
}

void mods_turn(App *app, ModsScreen *mods, bool on) {
    mods->news_until_ms = 0;
    if (!shelf_turn(app, mods->list.selected, on)) {
        mods_tell(app, mods, true, message_of("At most %d mods can be on.", MAX_MODS));
    }
    mods_follow(app, mods);
    if (on && mods_selected(app, mods)->state == MOD_LEFT_OUT) {
        mods_tell(app, mods, true, message_of("It is left out until its faults are mended."));
    }
}
