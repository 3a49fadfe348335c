#include "content/deck.h"

#include <stdio.h>

int32_t deck_find(const Deck *deck, int32_t card) {
    for (int32_t i = 0; i < deck->count; i++) {
        if (deck->cards[i] == card) {
            return i;
        }
    }
    return NONE;
}

int32_t deck_find_champion(const Rules *rules, const Deck *deck) {
    for (int32_t i = 0; i < deck->count; i++) {
        if (card_is_champion(&rules->cards[deck->cards[i]])) {
            return i;
        }
    }
    return NONE;
}

int32_t deck_count_champions(const Rules *rules, const Deck *deck) {
    int32_t count = 0;
    for (int32_t i = 0; i < deck->count; i++) {
        count += card_is_champion(&rules->cards[deck->cards[i]]);
    }
    return count;
}

int32_t deck_average_cost(const Rules *rules, const Deck *deck) {
    int32_t total = 0;
    int32_t echoes = 0;
    int32_t repeatable = 0;
    int32_t repeatable_total = 0;
    for (int32_t i = 0; i < deck->count; i++) {
        const Card *card = &rules->cards[deck->cards[i]];
        total += card->cost;
        echoes += card->echoes;
        if (!card->echoes && !card_is_champion(card)) {
            repeatable++;
            repeatable_total += card->cost;
        }
    }
    const int32_t shares = max_i32(repeatable, 1);
    return deck->count == 0 ? 0
                            : divide_rounded(10 * (total * shares + echoes * repeatable_total),
                                             deck->count * shares);
}

bool deck_check(const Rules *rules, int32_t mode, const Deck *deck, Error *error) {
    const Mode *played = &rules->modes[mode];
    if (deck->count != played->deck_size) {
        return error_set(error, "a deck for %s has %d cards, not %d", played->name,
                         played->deck_size, deck->count);
    }
    for (int32_t i = 0; i < deck->count; i++) {
        if (deck->cards[i] < 0 || deck->cards[i] >= rules->card_count) {
            return error_set(error, "the deck holds a card that these rules lack");
        }
        const Card *card = &rules->cards[deck->cards[i]];
        if (!mode_has_card(played, card)) {
            return error_set(error, "the card %s is not part of %s", card->id, played->name);
        }
        if (deck_find(deck, deck->cards[i]) != i) {
            return error_set(error, "the deck holds %s twice", card->id);
        }
        const int32_t first = card_is_champion(card) ? deck_find_champion(rules, deck) : i;
        if (first != i) {
            return error_set(error, "a deck holds at most one champion, and this has %s and %s",
                             rules->cards[deck->cards[first]].id, card->id);
        }
    }
    return true;
}

void deck_to_ids(const Rules *rules, const Deck *deck, char ids[DECK_IDS_SIZE]) {
    size_t size = 0;
    ids[0] = '\0';
    for (int32_t i = 0; i < deck->count; i++) {
        size += (size_t)snprintf(ids + size, DECK_IDS_SIZE - size, "%s%s", i == 0 ? "" : ",",
                                 rules->cards[deck->cards[i]].id);
    }
}
