// Putting the choice of mods into effect.
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "frame.h"

enum {
    LOOK_MS = 200
};

const ModShelf *shelf_of(const App *app) {
    return &app->frame->mods.listed;
}

static ModChoice *choice_of(App *app) {
    ModKeeper *keeper = &app->frame->mods;
    return keeper->listed.for_this_run ? &keeper->choice : profile_mod_choice(app->profile);
}

bool shelf_is_open(const App *app) {
    const AppFrame *frame = app->frame;
    bool open = app->online == NULL && frame->change_count == 0;
    for (int32_t i = 0; i < frame->depth; i++) {
        open = open && frame->stack[i].screen->content_changed != NULL;
    }
    return open;
}

static uint64_t stamp_of(const ModShelf *listed, int32_t count) {
    uint64_t stamp = HASH_START;
    for (const ShelvedMod *shelved = listed->items; shelved < listed->items + count; shelved++) {
        const char *fault = shelved->fault.message;
        stamp = hash_bytes(stamp, shelved->id.text, strlen(shelved->id.text) + 1);
        stamp = hash_mix(stamp, shelved->mod != NULL ? shelved->mod->hash
                                                     : hash_bytes(stamp, fault, strlen(fault)));
    }
    return stamp;
}

// The data with as many mods as it has been shown to take.
typedef struct {
    DataSource source;
    ModChoice ids;
    LoadedData data;
    bool silent;
    int32_t warning_count;
} Stacking;

static bool try_with(Stacking *stacking, DataSource source, Error *error) {
    Faults faults = {0};
    LoadedData data;
    if (loaded_open(&data, source, stacking->silent, &faults)) {
        loaded_free(&stacking->data);
        stacking->data = data;
        stacking->source = source;
        stacking->warning_count = faults.warning_count;
    }
    return faults_pass(&faults, error);
}

static bool try_on_top(Stacking *stacking, const ModId *id, Mod *mod, Error *error) {
    DataSource source = stacking->source;
    source.mods[source.mod_count++] = mod;
    return mod != NULL && try_with(stacking, source, error) &&
           mod_choice_add(&stacking->ids, id->text);
}

// A mod may name what a later one adds, which it cannot do when they go on one by one.
static bool try_together(Stacking *stacking, const ModShelf *listed) {
    DataSource source = stacking->source;
    ModChoice ids = {0};
    for (int32_t i = 0; i < listed->on_count; i++) {
        if (listed->items[i].mod != NULL) {
            source.mods[source.mod_count++] = listed->items[i].mod;
            mod_choice_add(&ids, listed->items[i].id.text);
        }
    }
    if (!try_with(stacking, source, NULL)) {
        return false;
    }
    stacking->ids = ids;
    return true;
}

static Mod *version_in_use(const App *app, const ModId *id) {
    const int32_t place = mod_choice_find(&app->frame->mods.in_use, id->text);
    return place == NONE ? NULL : app->frame->content->source.mods[place];
}

static bool all_were_read(const ModShelf *listed) {
    for (int32_t i = 0; i < listed->on_count; i++) {
        if (listed->items[i].mod == NULL) {
            return false;
        }
    }
    return true;
}

static void stack_one_by_one(const App *app, Stacking *stacking, bool keeps_stale) {
    ModShelf *listed = &app->frame->mods.listed;
    for (ShelvedMod *shelved = listed->items; shelved < listed->items + listed->on_count;
         shelved++) {
        if (!try_on_top(stacking, &shelved->id, shelved->mod, &shelved->fault) && keeps_stale) {
            try_on_top(stacking, &shelved->id, version_in_use(app, &shelved->id), NULL);
        }
    }
}

static bool is_in_use(const App *app, DataSource source) {
    const Content *content = app->frame->content;
    bool same = content != NULL && content->source.mod_count == source.mod_count;
    for (int32_t i = 0; same && i < source.mod_count; i++) {
        same = content->source.mods[i]->hash == source.mods[i]->hash &&
               strcmp(content->source.mods[i]->id, source.mods[i]->id) == 0;
    }
    return same;
}

static void note_states(App *app) {
    ModKeeper *keeper = &app->frame->mods;
    ModShelf *listed = &keeper->listed;
    listed->stamp = hash_mix(stamp_of(listed, listed->count), (uint64_t)listed->on_count);
    for (int32_t i = 0; i < listed->on_count; i++) {
        ShelvedMod *shelved = &listed->items[i];
        const Mod *used = version_in_use(app, &shelved->id);
        const bool is_latest =
            used != NULL && shelved->mod != NULL && used->hash == shelved->mod->hash;
        shelved->state = is_latest ? MOD_ON : used != NULL ? MOD_STALE : MOD_LEFT_OUT;
        listed->stamp = hash_mix(listed->stamp, shelved->state);
    }
}

// False if even the data below the mods is wrong. What was loaded before then stays.
static bool apply(App *app, bool keeps_stale, Error *error) {
    ModKeeper *keeper = &app->frame->mods;
    ModShelf *listed = &keeper->listed;
    Stacking stacking = {.source.folder = keeper->data_folder, .silent = app->frame->silent};
    if ((keeps_stale && !all_were_read(listed)) || !try_together(&stacking, listed)) {
        if (try_with(&stacking, stacking.source, error)) {
            stack_one_by_one(app, &stacking, keeps_stale);
        }
    }
    const bool loaded = stacking.data.content != NULL;
    if (loaded && !is_in_use(app, stacking.source)) {
        loaded_adopt(app, stacking.data);
    } else {
        loaded_free(&stacking.data);
    }
    if (loaded) {
        keeper->in_use = stacking.ids;
        keeper->has_warnings = stacking.warning_count > 0;
    }
    for (int32_t i = 0; i < listed->on_count; i++) {
        keeper->faults[i] = listed->items[i].fault;
    }
    keeper->applied = keeper->seen = stamp_of(listed, listed->on_count);
    keeper->has_stale = keeps_stale;
    return loaded;
}

// Lists the mods, and returns the stamp of those that are on.
static uint64_t look(App *app, bool all) {
    ModKeeper *keeper = &app->frame->mods;
    ModShelf *listed = &keeper->listed;
    shelf_list(keeper, app->profile, choice_of(app), all);
    return stamp_of(listed, listed->on_count);
}

static void recall_faults(ModKeeper *keeper) {
    for (int32_t i = 0; i < keeper->listed.on_count; i++) {
        keeper->listed.items[i].fault = keeper->faults[i];
    }
}

static void apply_or_tell(App *app, bool keeps_stale) {
    Error error;
    if (!apply(app, keeps_stale, &error)) {
        app_toast(app, TOAST_BAD, "%s", error.message);
    }
}

void shelf_scan(App *app) {
    ModKeeper *keeper = &app->frame->mods;
    if (!shelf_is_open(app)) {
        return;
    }
    if (look(app, true) != keeper->applied || keeper->has_stale) {
        apply_or_tell(app, false);
    }
    recall_faults(keeper);
    note_states(app);
}

// An editor may be halfway through a save, so a change counts when two looks agree.
bool shelf_watch(App *app) {
    ModKeeper *keeper = &app->frame->mods;
    if (keeper->listed.on_count == 0 || app->now_ms < keeper->look_ms || !shelf_is_open(app)) {
        return false;
    }
    keeper->look_ms = app->now_ms + LOOK_MS;
    const uint64_t stamp = look(app, false);
    const bool is_saved = stamp != keeper->applied && stamp == keeper->seen;
    keeper->seen = stamp;
    if (is_saved) {
        apply_or_tell(app, true);
    }
    recall_faults(keeper);
    note_states(app);
    return is_saved;
}

static void keep_choice(App *app) {
    shelf_scan(app);
    profile_save(app->profile);
}

bool shelf_turn(App *app, int32_t index, bool on) {
    const ModId id = shelf_of(app)->items[index].id;
    if (!shelf_is_open(app) || (on && !mod_choice_add(choice_of(app), id.text))) {
        return false;
    }
    if (!on) {
        mod_choice_remove(choice_of(app), id.text);
    }
    keep_choice(app);
    return true;
}

void shelf_move(App *app, int32_t index, int32_t step) {
    ModChoice *choice = choice_of(app);
    const int32_t other = index + step;
    if (shelf_is_open(app) && index < choice->count && other >= 0 && other < choice->count) {
        const ModId moved = choice->ids[index];
        choice->ids[index] = choice->ids[other];
        choice->ids[other] = moved;
        keep_choice(app);
    }
}

DataSource shelf_try(const App *app, int32_t index, Faults *faults) {
    const ModShelf *listed = shelf_of(app);
    const ShelvedMod *tried = &listed->items[index];
    DataSource source = {.folder = app->frame->mods.data_folder};
    if (tried->mod == NULL) {
        return source;
    }
    // One that was left out failed on top of those before it, whatever the later ones would say.
    const int32_t end =
        tried->state == MOD_ON ? listed->on_count : min_i32(index, listed->on_count);
    for (int32_t i = 0; i < end; i++) {
        if (listed->items[i].state == MOD_ON) {
            source.mods[source.mod_count++] = listed->items[i].mod;
        }
    }
    if (tried->state != MOD_ON) {
        source.mod_count = min_i32(source.mod_count, MAX_MODS - 1);
        source.mods[source.mod_count++] = tried->mod;
    }
    LoadedData data;
    loaded_open(&data, source, true, faults);
    loaded_free(&data);
    return source;
}

// A script wants the mods that it named or none of the game.
static bool tell_of_left_out(App *app, bool is_script, Error *error) {
    const ModShelf *listed = shelf_of(app);
    const ShelvedMod *first = NULL;
    int32_t count = 0;
    for (const ShelvedMod *shelved = listed->items; shelved < listed->items + listed->on_count;
         shelved++) {
        if (shelved->state == MOD_ON) {
            continue;
        }
        if (is_script) {
            return error_set(error, "%s", shelved->fault.message);
        }
        if (shelved->home == HOME_FLAG) {
            (void)fprintf(stderr, "glyph-royale: %s\n", shelved->fault.message);
        }
        first = count++ == 0 ? shelved : first;
    }
    if (first != NULL) {
        const Message text =
            message_of("The game runs without %s%s; see Mods. The fault is: %s",
                       shelved_name(first), count > 1 ? " and others" : "", first->fault.message);
        app_alert(app, count > 1 ? "Some mods are left out" : "A mod is left out", text.text);
    }
    return true;
}

bool shelf_start(App *app, const AppConfig *config, Error *error) {
    ModKeeper *keeper = &app->frame->mods;
    const bool is_script = config->options.stop_tick != NONE || config->is_benchmark;
    keeper->data_folder = config->data_folder;
    keeper->flag_paths = config->mod_paths;
    keeper->choice = shelf_flag_choice(&config->mod_paths);
    keeper->listed.for_this_run =
        is_script || config->mod_paths.count > 0 || config->data_folder != NULL;
    look(app, false);
    if (!apply(app, false, error)) {
        return false;
    }
    note_states(app);
    if (keeper->has_warnings && config->data_folder != NULL) {
        app_toast(app, TOAST_INFO, "The data has a warning. 'glyph-royale-cli check' names it.");
    }
    return tell_of_left_out(app, is_script, error);
}
