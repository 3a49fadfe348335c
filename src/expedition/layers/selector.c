#include "selector.h"

#include <string.h>

typedef enum {
    IS_SIDE,
    IS_TOWER,
    IS_PRINCESS,
    IS_KING,
    IS_TROOP,
    IS_BUILDING,
    IS_SPELL,
    IS_FLYING,
    IS_MELEE,
    IS_RANGED,
    IS_SIEGE,
    IS_PLACED,
    IS_SWARM,
    IS_SINGLE,
    IS_CHAMPION,
    IS_ECHO,
    DOES_HARM,
    DOES_HIT_AIR,
    DOES_SPLASH,
    DOES_HINDER,
    DOES_SPAWN,
    DOES_JUMP,
    DOES_BURROW,
    DOES_CHARGE,
} SelectorWord;

static const char *const WORDS[] = {"side",     "tower",  "princess", "king",     "troop",
                                    "building", "spell",  "flying",   "melee",    "ranged",
                                    "siege",    "placed", "swarm",    "single",   "champion",
                                    "echo",     "harms",  "hits_air", "splashes", "hinders",
                                    "spawns",   "jumps",  "burrows",  "charges",  NULL};

enum {
    SWARM_MEMBERS = 3,
    TOWER_WORDS = 1U << IS_TOWER | 1U << IS_PRINCESS | 1U << IS_KING,
};

static uint32_t bit(SelectorWord word, bool holds) {
    return (uint32_t)holds << (uint32_t)word;
}

static bool read_condition(const IniEntry *word, Alternative *alternative, Faults *faults) {
    const struct {
        const char *start;
        int32_t *number;
        char *id;
    } forms[] = {
        {"cost>=", &alternative->least_cost, NULL},
        {"cost<=", &alternative->most_cost, NULL},
        {"health>=", &alternative->least_health, NULL},
        {"health<=", &alternative->most_health, NULL},
        {"card=", NULL, alternative->card},
        {"unit=", NULL, alternative->unit},
    };
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        if (text_starts_with(word->value, forms[i].start)) {
            const IniEntry rest = {word->place, forms[i].start,
                                   word->value + strlen(forms[i].start)};
            return forms[i].id != NULL ? ini_id(&rest, forms[i].id, ID_SIZE, faults)
                                       : ini_int(&rest, 0, MAX_AMOUNT, forms[i].number, faults);
        }
    }
    if (strpbrk(word->value, "<=>") != NULL) {
        return fault_at(faults, word->place,
                        "'%.60s' is none of cost<=N, cost>=N, health<=N, health>=N, card=ID and "
                        "unit=ID",
                        word->value);
    }
    const bool negated = word->value[0] == '!';
    int32_t index = 0;
    if (!ini_word(&(IniEntry){word->place, word->key, word->value + negated}, WORDS, &index,
                  faults)) {
        return false;
    }
    *(negated ? &alternative->unwanted : &alternative->wanted) |= bit((SelectorWord)index, true);
    return true;
}

// Makes one word of "cost <= 3" and of "! flying", and puts all in lower case.
static void close_up(char *text) {
    char *out = text;
    for (const char *at = text; *at != '\0'; at++) {
        const bool joined = *at == ' ' && (strchr(" <=>", at[1]) != NULL ||
                                           (out > text && strchr("<=>!", out[-1]) != NULL));
        if (!joined) {
            *out++ = text_lower(*at);
        }
    }
    *out = '\0';
}

bool selector_read(const IniEntry *entry, void *selector, void *context, Faults *faults) {
    (void)context;
    Selector *read = selector;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (read->count == MAX_ALTERNATIVES) {
            return fault_at(faults, entry->place, "%s has at most %d parts with commas between",
                            entry->key, MAX_ALTERNATIVES);
        }
        Alternative *alternative = &read->alternatives[read->count++];
        *alternative = (Alternative){.most_cost = INT32_MAX, .most_health = INT32_MAX};
        close_up(list.buffer);
        for (IniList word = ini_list(&list.item); ini_next(&word, " ");) {
            if (!read_condition(&word.item, alternative, faults)) {
                return false;
            }
        }
    }
    return read->count > 0 || fault_at(faults, entry->place, "%s names nothing", entry->key);
}

void selector_check_ids(const Selector *selector, const Rules *library, Place place,
                        Faults *faults) {
    for (int32_t i = 0; i < selector->count; i++) {
        const Alternative *each = &selector->alternatives[i];
        if (each->card[0] != '\0' && rules_find_card(library, each->card) == NONE) {
            fault_at(faults, place, "there is no [card %s]", each->card);
        }
        if (each->unit[0] != '\0' && rules_find_unit(library, each->unit) == NONE) {
            fault_at(faults, place, "there is no [unit %s]", each->unit);
        }
    }
}

// Of an attack or a cast.
static uint32_t effect_words(const Rules *library, int32_t effect) {
    if (effect == NONE) {
        return 0;
    }
    const EffectSummary *sum = &library->effects[effect].summary;
    return bit(DOES_HARM, sum->damage > 0) |
           bit(DOES_SPLASH, sum->splash > 0 || sum->first[STEP_CHAIN] != 0) |
           bit(DOES_HINDER, sum->stop > 0 || sum->first[STEP_SLOW] != 0) |
           bit(DOES_SPAWN, sum->spawned > 0);
}

static uint32_t unit_words(const LayerSubject *subject) {
    const UnitKind *unit = subject->unit;
    const UnitKind *now = subject->now;
    const bool attacks = unit->on_attack != NONE;
    const bool is_tower = unit->tower != TOWER_NONE;
    uint32_t words = effect_words(subject->library, unit->on_attack);
    for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
        words |= effect_words(subject->library, unit_hook(unit, i)) &
                 (bit(DOES_SPAWN, true) | bit(DOES_HINDER, true));
    }
    return words | bit(IS_TOWER, is_tower) | bit(IS_PRINCESS, unit->tower == TOWER_PRINCESS) |
           bit(IS_KING, unit->tower == TOWER_KING) | bit(IS_TROOP, unit->body != BODY_BUILDING) |
           bit(IS_BUILDING, unit->body == BODY_BUILDING && !is_tower) |
           bit(IS_FLYING, now->body == BODY_AIR) | bit(IS_MELEE, attacks && unit->range < CELL) |
           bit(IS_RANGED, attacks && unit->range >= CELL) |
           bit(IS_SIEGE, now->targets == REACH_BUILDINGS) |
           bit(DOES_HIT_AIR, (now->targets & REACH_AIR) != 0) | bit(DOES_JUMP, now->jumps) |
           bit(DOES_BURROW, now->burrow_speed > 0) | bit(DOES_CHARGE, now->charge_after > 0);
}

static uint32_t words_of(const LayerSubject *subject) {
    const Card *card = subject->card;
    if (subject->unit == NULL) {
        return card == NULL ? bit(IS_SIDE, true)
                            : bit(IS_SPELL, !card->echoes) | bit(IS_ECHO, card->echoes) |
                                  effect_words(subject->library, card->on_cast);
    }
    return unit_words(subject) |
           (!subject->is_placed ? 0
                                : bit(IS_PLACED, true) | bit(IS_SINGLE, subject->members == 1) |
                                      bit(IS_SWARM, subject->members >= SWARM_MEMBERS) |
                                      bit(IS_CHAMPION, card_is_champion(card)));
}

// What a card merely leads to has no cost.
static bool numbers_hold(const Alternative *wish, const LayerSubject *subject) {
    const bool has_cost = subject->card != NULL && (subject->unit == NULL || subject->is_placed);
    const bool any_cost = wish->least_cost == 0 && wish->most_cost == INT32_MAX;
    const bool any_health = wish->least_health == 0 && wish->most_health == INT32_MAX;
    return (any_cost || (has_cost && subject->card->cost >= wish->least_cost &&
                         subject->card->cost <= wish->most_cost)) &&
           (any_health || (subject->unit != NULL && subject->unit->health >= wish->least_health &&
                           subject->unit->health <= wish->most_health));
}

static bool ids_hold(const Alternative *wish, const LayerSubject *subject) {
    return (wish->card[0] == '\0' ||
            (subject->card != NULL && strcmp(subject->card->id, wish->card) == 0)) &&
           (wish->unit[0] == '\0' ||
            (subject->unit != NULL && strcmp(unit_look(subject->unit), wish->unit) == 0));
}

bool selector_takes(const Selector *selector, const LayerSubject *subject) {
    const uint32_t words = words_of(subject);
    // A tower and the side are taken only where they are asked for.
    const uint32_t exclusive = words & (TOWER_WORDS | bit(IS_SIDE, true));
    for (int32_t i = 0; i < selector->count; i++) {
        const Alternative *wish = &selector->alternatives[i];
        if ((words & wish->wanted) == wish->wanted && (words & wish->unwanted) == 0 &&
            (exclusive == 0 || (exclusive & wish->wanted) != 0) && numbers_hold(wish, subject) &&
            ids_hold(wish, subject)) {
            return true;
        }
    }
    return false;
}

bool selector_names_cards(const Selector *selector) {
    return selector->count > 0 && selector->alternatives[0].card[0] != '\0';
}

LayerSubject subject_of_card(const Rules *library, int32_t card) {
    const Card *printed = &library->cards[card];
    const UnitKind *unit = printed->unit == NONE ? NULL : &library->units[printed->unit];
    return (LayerSubject){library, printed, unit, unit, unit != NULL, printed->member_count};
}
