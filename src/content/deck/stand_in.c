#include "../stand_in.h"

#include <stdlib.h>

#include "content/figures.h"
#include "content/ini_fields.h"
#include "content/rules_text.h"

Rules *stand_in_models(void) {
    Rules *models = malloc(sizeof *models);
    Faults faults = {0};
    if (models != NULL && !rules_load((DataSource){0}, models, &faults)) {
        free(models);
        return NULL;
    }
    return models;
}

// The kind matters most, and then the cost and what it can hit.
static int32_t unlikeness(const Rules *rules, int32_t card, const Rules *models, int32_t model) {
    const CardFigures ours = card_figures(rules, card);
    const CardFigures theirs = card_figures(models, model);
    return 100 * (rules->cards[card].kind != models->cards[model].kind) +
           2 * abs_i32(rules->cards[card].cost - models->cards[model].cost) +
           3 * (ours.hits != theirs.hits) + (ours.hits_many != theirs.hits_many) +
           ((ours.count > 1) != (theirs.count > 1));
}

static int32_t find_in_mode(const Rules *rules, int32_t mode, const char *id) {
    int32_t card = NONE;
    return rules_parse_card(rules, mode, id, &card, NULL) ? card : NONE;
}

int32_t stand_in_card(const Rules *rules, const Rules *models, int32_t mode, const char *id,
                      const Deck *taken) {
    const int32_t model = rules_find_card(models, id);
    int32_t best = find_in_mode(rules, mode, id);
    if (best != NONE || model == NONE) {
        return best;
    }
    int32_t least = INT32_MAX;
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (mode_has_card(&rules->modes[mode], &rules->cards[card]) &&
            deck_find(taken, card) == NONE && unlikeness(rules, card, models, model) < least) {
            least = unlikeness(rules, card, models, model);
            best = card;
        }
    }
    return best;
}

void deck_replace_banned(const Rules *rules, int32_t mode, const Deck *banned, Deck *deck) {
    for (int32_t i = 0; i < deck->count; i++) {
        const int32_t model = deck->cards[i];
        int32_t least = INT32_MAX;
        for (int32_t card = 0; card < rules->card_count && deck_find(banned, model) != NONE;
             card++) {
            Deck tried = *deck;
            tried.cards[i] = card;
            if (deck_find(banned, card) == NONE && unlikeness(rules, card, rules, model) < least &&
                deck_check(rules, mode, &tried, NULL)) {
                least = unlikeness(rules, card, rules, model);
                *deck = tried;
            }
        }
    }
}

bool stand_in_deck(const Rules *rules, const Rules *models, int32_t mode, const char *ids,
                   Deck *deck) {
    const IniEntry entry = {.value = ids};
    Deck read = {0};
    int32_t missing = 0;
    // Those that are there come first, so that none of them is taken as a stand-in.
    for (IniList list = ini_list(&entry); ini_next(&list, ",") && read.count < MAX_DECK;) {
        read.cards[read.count] = find_in_mode(rules, mode, list.item.value);
        missing += read.cards[read.count++] == NONE;
    }
    if (2 * missing > read.count) {
        return false;
    }
    IniList list = ini_list(&entry);
    for (int32_t i = 0; i < read.count && ini_next(&list, ","); i++) {
        read.cards[i] = stand_in_card(rules, models, mode, list.item.value, &read);
    }
    if (deck_find(&read, NONE) != NONE) {
        return false;
    }
    *deck = read;
    return true;
}
