// From loaded data to its pack.
#include <string.h>

#include "../sound_order.h"
#include "content/unpack.h"
#include "frame.h"

// The parts and files that a Pack points to while it is made.
typedef struct {
    Pack pack;
    Text parts[PACK_PART_COUNT];
    Text files[MAX_MODS];
} Packing;

// Whether the parser would take anything off the value if it stood bare.
static bool needs_quotes(const char *value) {
    const size_t length = strlen(value);
    return length > 0 && (value[0] == ' ' || value[0] == '"' || value[length - 1] == ' ' ||
                          strstr(value, " # ") != NULL || strstr(value, " ; ") != NULL);
}

static void add_section(Text *text, const IniSection *section) {
    text_format(text, "[%s%s%s]\n", section->type, section->id[0] != '\0' ? " " : "", section->id);
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        const char *quote = needs_quotes(entry->value) ? "\"" : "";
        text_format(text, "%s=%s%s%s\n", entry->key, quote, entry->value, quote);
    }
}

static bool flatten(DataSource source, PackPart part, Text *text) {
    Ini ini = {0};
    const bool read = data_read(source, pack_part_folder(part), &ini, &(Faults){0});
    if (part == PACK_SOUND) {
        sounds_put_in_order(&ini);
    }
    // Text of no bytes would stand for the built-in part.
    text_add(text, "\n");
    for (int32_t i = 0; i < ini.section_count; i++) {
        if (part != PACK_DEMOS || strcmp(ini.sections[i].type, "demo") == 0) {
            add_section(text, &ini.sections[i]);
        }
    }
    ini_free(&ini);
    return read && !text->failed;
}

// Gives the pack that part unless it is the built-in one. False if its files cannot be read.
static bool pack_part(Packing *packing, DataSource source, PackPart part) {
    if (!data_is_changed(source, pack_part_folder(part))) {
        return true;
    }
    Text built_in = {0};
    flatten((DataSource){0}, part, &built_in);
    const bool read = flatten(source, part, &packing->parts[part]);
    const PackBytes text = pack_bytes_of(&packing->parts[part]);
    if (read && !pack_bytes_equal(text, pack_bytes_of(&built_in))) {
        packing->pack.parts[part] = text;
    }
    text_free(&built_in);
    return read;
}

static bool looks_load(const Pack *pack) {
    const bool has_art = pack->parts[PACK_ART].size > 0;
    const bool has_sound = pack->parts[PACK_SOUND].size > 0;
    Art *art = has_art ? unpack_art(pack, NULL) : NULL;
    SoundBank *sounds = has_sound ? unpack_sounds(pack, NULL) : NULL;
    const bool load = has_art == (art != NULL) && has_sound == (sounds != NULL);
    art_free(art);
    sounds_free(sounds);
    return load;
}

static void pack_looks(Packing *packing, DataSource source) {
    Pack *pack = &packing->pack;
    pack->replaced = source.folder != NULL;
    pack->mod_count = source.mod_count;
    for (int32_t i = 0; i < source.mod_count; i++) {
        memcpy(pack->mods[i].id, source.mods[i]->id, MOD_NAME_SIZE);
        memcpy(pack->mods[i].name, source.mods[i]->name, MOD_NAME_SIZE);
    }
    const bool read =
        pack_part(packing, source, PACK_ART) && pack_part(packing, source, PACK_SOUND);
    if (pack->parts[PACK_ART].size + pack->parts[PACK_SOUND].size > MAX_LOOKS_BYTES) {
        pack_drop_looks(pack, GAP_TOO_LARGE);
    }
    if (!read || !looks_load(pack)) {
        pack_drop_looks(pack, GAP_FAULTY);
        pack->looks_gap = GAP_FAULTY;
    }
}

static void finish(Packing *packing, Text *bytes) {
    for (int32_t part = 0; part < PACK_PART_COUNT; part++) {
        text_free(&packing->parts[part]);
    }
    for (int32_t i = 0; i < MAX_MODS; i++) {
        bytes->failed |= packing->files[i].failed;
        text_free(&packing->files[i]);
    }
}

static bool is_built_in(const Pack *pack) {
    bool is = pack->mod_count == 0 && pack->looks_gap == GAP_NONE;
    for (int32_t part = 0; part < PACK_PART_COUNT; part++) {
        is &= pack->parts[part].size == 0;
    }
    return is;
}

void pack_make(DataSource source, const Rules *rules, Text *bytes) {
    Packing packing = {0};
    Pack *pack = &packing.pack;
    pack_looks(&packing, source);
    pack_part(&packing, source, PACK_RULES);
    pack_part(&packing, source, PACK_DECKS);
    pack_part(&packing, source, PACK_DEMOS);
    for (int32_t i = 0; i < source.mod_count; i++) {
        pack_add_files(source.mods[i], &packing.files[i]);
        pack->mods[i].files = pack_bytes_of(&packing.files[i]);
    }
    // Even the built-in rules go with it, since a guest's release may have others.
    if (!is_built_in(pack)) {
        Text *text = &packing.parts[PACK_RULES];
        text_free(text);
        rules_to_text(rules, text);
        bytes->failed |= text->failed;
        pack->parts[PACK_RULES] = pack_bytes_of(text);
        pack_write(pack, MAX_PACK_BYTES, bytes);
    }
    finish(&packing, bytes);
}
