// Finding things in a RelicBook.
#include <string.h>

#include "expedition/battle_rules.h"
#include "workshop.h"

// Each of the items has its id at `first`.
static int32_t find_id(const char *first, size_t stride, int32_t count, const char *id) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(first + (size_t)i * stride, id) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t relic_book_find_relic(const RelicBook *book, const char *id) {
    return find_id((const char *)book->relics, sizeof(Relic), book->relic_count, id);
}

int32_t relic_book_find_boss(const RelicBook *book, const char *id) {
    return find_id((const char *)book->bosses, sizeof(Boss), book->boss_count, id);
}

int32_t relic_book_find_layer(const RelicBook *book, const char *id) {
    return find_id((const char *)book->workshop->plain + offsetof(Layer, id), sizeof(Layer),
                   book->workshop->plain_count, id);
}

const Arena *relic_book_find_arena(const RelicBook *book, const char *id) {
    const Rules *const shelves[] = {&book->workshop->library, &book->content->rules};
    for (int32_t i = 0; i < COUNT_OF(shelves); i++) {
        const int32_t index = rules_find_arena(shelves[i], id);
        if (index != NONE) {
            return &shelves[i]->arenas[index];
        }
    }
    return NULL;
}

int32_t relic_book_upgrade_for(const RelicBook *book, int32_t card) {
    return book->workshop->upgrade_of[card];
}

bool side_has_relic(const BattleSide *side, int32_t relic) {
    bool has = false;
    for (int32_t i = 0; i < side->relic_count; i++) {
        has = has || side->relics[i] == relic;
    }
    return has;
}

bool relic_changes_card(const RelicBook *book, int32_t relic, const BattleSide *side,
                        int32_t slot) {
    return book->workshop->relics[relic].changes[side->deck.cards[slot]][side->upgraded[slot]];
}

bool relic_suits_side(const RelicBook *book, int32_t relic, const BattleSide *side) {
    const RelicWork *work = &book->workshop->relics[relic];
    const Deck *deck = &side->deck;
    bool helps = work->helps_any_deck;
    bool has_need = work->needs.count == 0;
    for (int32_t i = 0; i < deck->count; i++) {
        const LayerSubject subject = subject_of_card(&book->workshop->library, deck->cards[i]);
        helps |= work->helps[deck->cards[i]][side->upgraded[i]];
        has_need |= selector_takes(&work->needs, &subject);
    }
    return helps && has_need;
}
