// Any bytes as mods over the built-in data. A line "@PATH" starts a file, and "@" alone another
// mod. Must reach: ini_overlay layer_value slips_check_layer rules_to_text mod_find_overlaps
#include "fuzz/fuzz.h"

#include <string.h>

#include "content/art.h"
#include "content/mod_report.h"
#include "content/rules_text.h"
#include "content/sounds.h"

enum {
    MOST_MODS = 3,
    MOST_FILES = 4,
};

static void check_id(const char *wanted) {
    const ModId id = mod_id_of(wanted);
    REQUIRE(id.text[0] != '.' && strpbrk(id.text, "/\\:") == NULL);
    REQUIRE(strcmp(mod_id_of(id.text).text, id.text) == 0);
    require_clean_line(id.text);
}

// Cuts `*text` up in place, and leaves it at the next mod, or NULL.
static Mod *take_mod(char **text) {
    ModFile files[MOST_FILES];
    int32_t count = 0;
    while (*text != NULL && count < MOST_FILES) {
        char *path = *text;
        char *next = strstr(path, "\n@");
        *text = next != NULL ? next + 2 : NULL;
        if (next != NULL) {
            *next = '\0';
        }
        char *body = path + strcspn(path, "\n");
        if (*body != '\0') {
            *body++ = '\0';
        }
        if (*path == '\0') {
            break;
        }
        check_id(path);
        files[count++] = (ModFile){path, (const uint8_t *)body, strlen(body)};
    }
    return mod_make("m", files, count, &(Faults){0});
}

// Whatever layers make of the rules must go into a log and come out the same.
static void check_rules(const Rules *rules) {
    static Rules again;
    Text text = {0};
    rules_to_text(rules, &text);
    REQUIRE(rules_from_text(text.bytes, text.size, &again, NULL));
    REQUIRE(rules_hash(&again) == rules_hash(rules));
    text_free(&text);
}

static void load(DataSource source) {
    static Rules rules;
    static ModOverlaps overlaps;
    Faults faults = {0};
    if (data_is_changed(source, "rules")) {
        if (rules_load(source, &rules, &faults)) {
            check_rules(&rules);
        } else {
            require_clean_line(faults.items[0].message);
        }
    }
    if (data_is_changed(source, "art")) {
        art_free(art_load(source, NULL, &faults));
    }
    if (data_is_changed(source, "sound")) {
        sounds_free(sounds_load(source, NULL, &faults));
    }
    ModChanges changes = {0};
    mod_list_changes(source, source.mods[0], &changes);
    mod_changes_free(&changes);
    mod_find_overlaps(source, NULL, &overlaps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, size == 0 ? "" : (const char *)data, size);
    DataSource source = {0};
    char *rest = text.size > 0 ? text.bytes + 1 : NULL;
    while (rest != NULL && source.mod_count < MOST_MODS) {
        source.mods[source.mod_count] = take_mod(&rest);
        source.mod_count += source.mods[source.mod_count] != NULL;
    }
    text_free(&text);
    if (source.mod_count > 0) {
        load(source);
    }
    for (int32_t i = 0; i < source.mod_count; i++) {
        mod_release(source.mods[i]);
    }
    return 0;
}
