// Finding the mods: --mod's, the profile's and the examples.
#include <stdlib.h>

#include "os/folder.h"
#include "shelf.h"

enum {
    MAX_FOLDER_ENTRIES = 4096
};

int32_t shelf_find(const ModShelf *shelf, const char *id) {
    for (int32_t i = 0; i < shelf->count; i++) {
        if (text_equal_ignoring_case(shelf->items[i].id.text, id)) {
            return i;
        }
    }
    return NONE;
}

const char *shelved_name(const ShelvedMod *shelved) {
    return shelved->mod != NULL ? shelved->mod->name : shelved->id.text;
}

void shelf_clear(ModShelf *listed) {
    for (int32_t i = 0; i < listed->count; i++) {
        mod_release(listed->items[i].mod);
    }
    listed->count = listed->on_count = 0;
    listed->fault.message[0] = '\0';
}

ModChoice shelf_flag_choice(const OptionValues *paths) {
    ModChoice choice = {0};
    for (int32_t i = 0; i < paths->count; i++) {
        const ModId plain = mod_id_at(paths->items[i]);
        ModId id = plain;
        for (int32_t number = 2; mod_choice_find(&choice, id.text) != NONE; number++) {
            id = mod_id_numbered(plain.text, number);
        }
        mod_choice_add(&choice, id.text);
    }
    return choice;
}

// Those that are on always find room.
static ShelvedMod *add(ModShelf *listed, const ModChoice *choice, ModId id, ModHome home) {
    if (mod_choice_find(choice, id.text) == NONE && listed->count >= MAX_SHELVED_MODS - MAX_MODS) {
        error_set(&listed->fault, "only the first %d mods are listed", MAX_SHELVED_MODS - MAX_MODS);
        return NULL;
    }
    listed->items[listed->count] = (ShelvedMod){.id = id, .home = home};
    return &listed->items[listed->count++];
}

static void add_from_disk(ModShelf *listed, const ModChoice *choice, ModId id, ModHome home,
                          const char *path, bool all) {
    const bool wanted = all || mod_choice_find(choice, id.text) != NONE;
    ShelvedMod *shelved = wanted ? add(listed, choice, id, home) : NULL;
    if (shelved != NULL) {
        Faults faults = {0};
        os_path_format(&shelved->path, NULL, "%s", path);
        shelved->mod = mod_open(path, true, &faults);
        faults_pass(&faults, &shelved->fault);
    }
}

static void add_profiles(ModShelf *listed, const Profile *profile, const ModChoice *choice,
                         bool all) {
    const OsPath folder = profile_mods_folder(profile);
    OsListing listing;
    Error error;
    const OsStatus status = os_folder_list(folder.text, MAX_FOLDER_ENTRIES, &listing, &error);
    if (status != OS_OK && status != OS_MISSING) {
        listed->fault = error;
    }
    for (size_t i = 0; i < listing.count; i++) {
        const OsEntry *entry = &listing.entries[i];
        const ModId id = mod_id_of(entry->name);
        const int32_t namesake = shelf_find(listed, id.text);
        OsPath path;
        if (!os_path_join(&path, folder.text, entry->name, NULL) || !mod_may_be_at(path.text)) {
            continue;
        }
        if (namesake == NONE) {
            add_from_disk(listed, choice, id, HOME_PROFILE, path.text, all);
        } else if (listed->items[namesake].home == HOME_PROFILE) {
            error_set(&listed->fault, "%s is passed over, as another mod is called %s", entry->name,
                      id.text);
        }
    }
    os_listing_free(&listing);
}

static void add_examples(ModShelf *listed, const ModChoice *choice) {
    Mod *examples[MAX_MODS];
    const int32_t count = mod_examples(examples);
    for (int32_t i = 0; i < count; i++) {
        const ModId id = mod_id_of(examples[i]->id);
        ShelvedMod *shelved =
            shelf_find(listed, id.text) == NONE ? add(listed, choice, id, HOME_EXAMPLES) : NULL;
        if (shelved != NULL) {
            shelved->mod = mod_hold(examples[i]);
        }
        mod_release(examples[i]);
    }
}

static int by_id(const void *a, const void *b) {
    const char *first = ((const ShelvedMod *)a)->id.text;
    const char *second = ((const ShelvedMod *)b)->id.text;
    while (*first != '\0' && text_lower(*first) == text_lower(*second)) {
        first++;
        second++;
    }
    return (unsigned char)text_lower(*first) - (unsigned char)text_lower(*second);
}

static void put_in_order(ModShelf *listed, const ModChoice *choice) {
    for (int32_t place = 0; place < choice->count; place++) {
        int32_t index = shelf_find(listed, choice->ids[place].text);
        if (index == NONE) {
            index = listed->count++;
            listed->items[index] = (ShelvedMod){.id = choice->ids[place], .home = HOME_NONE};
            error_set(&listed->items[index].fault, "it is no longer in the mods folder");
        }
        const ShelvedMod chosen = listed->items[index];
        listed->items[index] = listed->items[place];
        listed->items[place] = chosen;
    }
    listed->on_count = choice->count;
    qsort(listed->items + choice->count, (size_t)(listed->count - choice->count),
          sizeof listed->items[0], by_id);
}

void shelf_list(ModKeeper *keeper, const Profile *profile, const ModChoice *choice, bool all) {
    ModShelf *listed = &keeper->listed;
    shelf_clear(listed);
    const ModChoice flagged = shelf_flag_choice(&keeper->flag_paths);
    for (int32_t i = 0; i < flagged.count; i++) {
        add_from_disk(listed, choice, flagged.ids[i], HOME_FLAG, keeper->flag_paths.items[i], all);
    }
    if (all || choice->count > 0) {
        add_profiles(listed, profile, choice, all);
        add_examples(listed, choice);
    }
    put_in_order(listed, choice);
}
