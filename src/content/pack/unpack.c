#include "content/unpack.h"

#include <stdlib.h>
#include <string.h>

#include "frame.h"

// Call ini_free either way.
static bool read_part(const Pack *pack, PackPart part, Ini *ini, Faults *faults) {
    const PackBytes text = pack->parts[part];
    const char *folder = pack_part_folder(part);
    return text.size > 0 ? ini_parse(ini, folder, text.bytes, text.size, faults)
                         : data_read((DataSource){0}, folder, ini, faults);
}

bool unpack_rules(const Pack *pack, Rules *rules, Error *error) {
    const PackBytes text = pack->parts[PACK_RULES];
    if (text.size == 0) {
        return error_set(error, "the pack has no rules");
    }
    return rules_from_text(text.bytes, text.size, rules, error) && rules_limit_work(rules, error);
}

static bool read_decks(const Pack *pack, Content *content, Error *error) {
    Faults faults = {0};
    Ini ini = {0};
    if (read_part(pack, PACK_DECKS, &ini, &faults)) {
        deck_book_from_ini(&ini, &content->rules, false, &content->decks, &faults);
    }
    ini_free(&ini);
    return faults_pass(&faults, error);
}

Content *unpack_content(const Pack *pack, Error *error) {
    Content *content = calloc(1, sizeof *content);
    if (content == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    Faults faults = {0};
    const bool has_rules =
        pack->parts[PACK_RULES].size > 0
            ? unpack_rules(pack, &content->rules, error)
            : rules_load((DataSource){0}, &content->rules, &faults) || faults_pass(&faults, error);
    if (!has_rules || !read_decks(pack, content, error)) {
        free(content);
        return NULL;
    }
    content->rules_hash = rules_hash(&content->rules);
    return content;
}

Art *unpack_art(const Pack *pack, Error *error) {
    Faults faults = {0};
    Ini ini = {0};
    Art *art = read_part(pack, PACK_ART, &ini, &faults) ? art_from_ini(&ini, NULL, &faults) : NULL;
    ini_free(&ini);
    faults_pass(&faults, error);
    return art;
}

SoundBank *unpack_sounds(const Pack *pack, Error *error) {
    Faults faults = {0};
    Ini ini = {0};
    SoundBank *bank =
        read_part(pack, PACK_SOUND, &ini, &faults) ? sounds_from_ini(&ini, NULL, &faults) : NULL;
    ini_free(&ini);
    faults_pass(&faults, error);
    return bank;
}

// A puzzle is played through as it is read, which a stranger's must not be.
static void keep_only_demos(Ini *ini) {
    int32_t kept = 0;
    for (int32_t i = 0; i < ini->section_count; i++) {
        if (strcmp(ini->sections[i].type, "demo") == 0 && kept < 2 * MAX_CARD_DEMOS) {
            ini->sections[kept++] = ini->sections[i];
        }
    }
    ini->section_count = kept;
}

Campaign *unpack_demos(const Pack *pack, const Rules *rules) {
    Faults faults = {0};
    Ini ini = {0};
    Campaign *campaign = NULL;
    if (read_part(pack, PACK_DEMOS, &ini, &faults)) {
        keep_only_demos(&ini);
        campaign = campaign_from_ini(&ini, rules, false, &faults);
    }
    ini_free(&ini);
    return campaign;
}
