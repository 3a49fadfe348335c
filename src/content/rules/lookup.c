// Ids as people type them.
#include "reader.h"

// A blank or a dash stands for an underscore, so that a card's name mostly works too.
static bool is_typed_as(const char *id, const char *typed) {
    for (; *id != '\0'; id++, typed++) {
        if (*id != text_lower(*typed) && (*id != '_' || (*typed != ' ' && *typed != '-'))) {
            return false;
        }
    }
    return *typed == '\0';
}

static bool is_in_mode(const Rules *rules, const Mode *mode, SectionType type, int32_t index) {
    if (mode == NULL) {
        return true;
    }
    return type == SECTION_CARD ? mode_has_card(mode, &rules->cards[index])
                                : mode_has_arena(mode, index);
}

static bool look_up(const Rules *rules, const Mode *mode, SectionType type, const char *typed,
                    int32_t *index, Error *error) {
    const int32_t count = section_count(rules, type);
    for (int32_t i = 0; i < count; i++) {
        const char *id = section_id(rules, type, i);
        if (is_typed_as(id, typed)) {
            if (mode != NULL && !is_in_mode(rules, mode, type, i)) {
                return error_set(error, "the %s %s is not part of %s", rule_section_names[type], id,
                                 mode->name);
            }
            *index = i;
            return true;
        }
    }
    Nearest nearest = nearest_to(typed);
    for (int32_t i = 0; i < count; i++) {
        if (is_in_mode(rules, mode, type, i)) {
            nearest_offer(&nearest, section_id(rules, type, i));
        }
    }
    return error_set(error, "unknown %s '%.60s'%s", rule_section_names[type], typed,
                     nearest_hint(&nearest));
}

bool rules_parse_mode(const Rules *rules, const char *typed, int32_t *mode, Error *error) {
    return look_up(rules, NULL, SECTION_MODE, typed, mode, error);
}

bool rules_parse_arena(const Rules *rules, int32_t mode, const char *typed, int32_t *arena,
                       Error *error) {
    return look_up(rules, &rules->modes[mode], SECTION_ARENA, typed, arena, error);
}

bool rules_parse_card(const Rules *rules, int32_t mode, const char *typed, int32_t *card,
                      Error *error) {
    return look_up(rules, mode == NONE ? NULL : &rules->modes[mode], SECTION_CARD, typed, card,
                   error);
}
