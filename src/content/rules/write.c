// The rules' canonical text, and its hash.
#include "base/hash.h"
#include "reader.h"

static void (*const writers[SECTION_TYPE_COUNT])(const Rules *rules, int32_t index, Text *text) = {
    game_write, effect_write, unit_write, card_write, arena_write, side_write, mode_write};

static void write_rules(const Rules *rules, int32_t format, Text *text) {
    text_format(text, "[game]\nformat = %d\n", format);
    game_write(rules, 0, text);
    for (int32_t type = SECTION_GAME + 1; type < SECTION_TYPE_COUNT; type++) {
        for (int32_t i = 0; i < section_count(rules, (SectionType)type); i++) {
            const char *id = section_id(rules, (SectionType)type, i);
            if (can_be_named(id)) {
                text_format(text, "[%s %s]\n", rule_section_names[type], id);
                writers[type](rules, i, text);
            }
        }
    }
}

void rules_to_text(const Rules *rules, Text *text) {
    write_rules(rules, rules->work_limited ? RULES_FORMAT : 1, text);
}

uint64_t rules_hash(const Rules *rules) {
    Text text = {0};
    write_rules(rules, 1, &text);
    const uint64_t hash = hash_bytes(HASH_START, text_string(&text), text.size);
    text_free(&text);
    return hash;
}
