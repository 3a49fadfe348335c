#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "reader.h"

_Static_assert(sizeof(Body) == sizeof(int32_t), "a word field fills an enum as an int32_t");

const char *const rule_section_names[] = {"game",  "effect", "unit", "card",
                                          "arena", "side",   "mode", NULL};

int32_t section_count(const Rules *rules, SectionType type) {
    const int32_t counts[SECTION_TYPE_COUNT] = {1,
                                                rules->effect_count,
                                                rules->unit_count,
                                                rules->card_count,
                                                rules->arena_count,
                                                rules->side_count,
                                                rules->mode_count};
    return counts[type];
}

const char *section_id(const Rules *rules, SectionType type, int32_t index) {
    switch (type) {
    case SECTION_EFFECT:
        return rules->effects[index].id;
    case SECTION_UNIT:
        return rules->units[index].id;
    case SECTION_CARD:
        return rules->cards[index].id;
    case SECTION_ARENA:
        return rules->arenas[index].id;
    case SECTION_SIDE:
        return rules->sides[index].id;
    case SECTION_MODE:
        return rules->modes[index].id;
    case SECTION_GAME:
        break;
    }
    return "";
}

bool can_be_named(const char *id) {
    return strchr(id, '.') == NULL;
}

bool reference_read(const Rules *rules, SectionType type, const IniEntry *entry, int32_t *index,
                    Faults *faults) {
    const int32_t count = section_count(rules, type);
    for (int32_t i = 0; i < count; i++) {
        const char *id = section_id(rules, type, i);
        if (text_equal_ignoring_case(id, entry->value) && can_be_named(id)) {
            *index = i;
            return true;
        }
    }
    Nearest nearest = nearest_to(entry->value);
    for (int32_t i = 0; i < count; i++) {
        if (can_be_named(section_id(rules, type, i))) {
            nearest_offer(&nearest, section_id(rules, type, i));
        }
    }
    return fault_at(faults, entry->place, "there is no [%s %.60s]%s", rule_section_names[type],
                    entry->value, nearest_hint(&nearest));
}

static const char *const reach_words[] = {"ground", "air", "buildings", "all", "none", NULL};
static const uint32_t reach_bits[] = {REACH_GROUND, REACH_AIR, REACH_BUILDINGS, REACH_ALL, 0};

bool reach_read(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    uint32_t reach = 0;
    for (IniList list = ini_list(entry); ini_next(&list, ",+ ");) {
        int32_t word = 0;
        if (!ini_word(&list.item, reach_words, &word, faults)) {
            return false;
        }
        reach |= reach_bits[word];
    }
    *(Reach *)value = (Reach)reach;
    return true;
}

void reach_write(Reach reach, Text *text) {
    const char *joint = "";
    for (int32_t i = 0; reach_bits[i] != REACH_ALL; i++) {
        if (((uint32_t)reach & reach_bits[i]) != 0) {
            text_add(text, joint);
            text_add(text, reach_words[i]);
            joint = "+";
        }
    }
    if (*joint == '\0') {
        text_add(text, "none");
    }
}

void check_requirements(const IniSection *section, const Requirement *requirements, int32_t count,
                        Faults *faults) {
    for (int32_t i = 0; i < count; i++) {
        if (requirements[i].broken) {
            fault_at(faults, ini_place(section, requirements[i].key), "%s",
                     requirements[i].message);
        }
    }
}

void name_from_id(char name[TITLE_SIZE], const char *id) {
    utf8_copy_clean(name, TITLE_SIZE, id);
    for (char *at = name; *at != '\0'; at++) {
        if (*at == '_') {
            *at = ' ';
        } else if (at == name || at[-1] == ' ') {
            *at = text_upper(*at);
        }
    }
}

bool pair_split(const IniEntry *item, const char *example, IniWords *words, Faults *faults) {
    ini_split(item, words);
    return words->count == 2 ||
           fault_at(faults, item->place,
                    "%s lists pairs, as in '%s', and '%.60s' is not one; a comma ends a pair here, "
                    "so it cannot be a decimal comma",
                    item->key, example, item->value);
}
