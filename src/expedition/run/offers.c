// What a stop offers, and what comes of taking it. Nothing is offered that would do nothing.
#include <string.h>

#include "internal.h"

enum {
    PRICE_STEP = 5
};

static bool is_offered(const Run *run, OfferedKind kind, const char *id) {
    for (int32_t i = 0; i < run->offer_count; i++) {
        if (run->offers[i].kind == kind && strcmp(run->offers[i].id, id) == 0) {
            return true;
        }
    }
    return false;
}

static bool can_be_upgraded(const Expedition *book, const char *card) {
    return relic_book_upgrade_for(book->relics, rules_find_card(book->rules, card)) != NONE;
}

static bool draw_card(const Expedition *book, const Run *run, Rng *rng, RunOffer *offer) {
    const Rules *rules = book->rules;
    int32_t cards[MAX_CARDS];
    int32_t count = 0;
    for (int32_t i = 0; i < rules->card_count; i++) {
        const Card *card = &rules->cards[i];
        if (mode_has_card(&rules->modes[book->mode], card) && !book->never_offered[i] &&
            run_find_card(run, card->id) == NONE && !is_offered(run, OFFERED_CARD, card->id)) {
            cards[count++] = i;
        }
    }
    if (count == 0) {
        return false;
    }
    run_copy_id(offer->id, rules->cards[cards[rng_below(rng, count)]].id);
    offer->upgraded =
        rng_chance(rng, book->acts[run->act].upgraded_cards) && can_be_upgraded(book, offer->id);
    offer->price = book->prices.card + (offer->upgraded ? book->prices.upgrade / 2 : 0);
    return true;
}

static bool draw_upgrade(const Expedition *book, const Run *run, Rng *rng, RunOffer *offer) {
    int32_t slots[MAX_DECK];
    int32_t count = 0;
    for (int32_t i = 0; i < run->card_count; i++) {
        const HeldCard *held = &run->cards[i];
        if (!held->upgraded && can_be_upgraded(book, held->card) &&
            !is_offered(run, OFFERED_UPGRADE, held->card)) {
            slots[count++] = i;
        }
    }
    if (count == 0) {
        return false;
    }
    run_copy_id(offer->id, run->cards[slots[rng_below(rng, count)]].card);
    offer->price = book->prices.upgrade;
    return true;
}

// The rarity is drawn first, so that its chance does not hang on how many relics have it.
static bool draw_relic(const Expedition *book, const Run *run, const StopTerms *terms, Rng *rng,
                       RunOffer *offer) {
    const RelicBook *relics = book->relics;
    const BattleSide side = run_side(book, run);
    int32_t pools[RARITY_COUNT][MAX_RELICS];
    int32_t counts[RARITY_COUNT] = {0};
    for (int32_t i = 0; i < relics->relic_count && run->relic_count < MAX_RUN_RELICS; i++) {
        const Relic *relic = &relics->relics[i];
        if (!run_has_relic(run, relic->emblem.id) &&
            !is_offered(run, OFFERED_RELIC, relic->emblem.id) &&
            relic_suits_side(relics, i, &side)) {
            pools[relic->rarity][counts[relic->rarity]++] = i;
        }
    }
    int32_t chosen = NONE;
    int32_t total = 0;
    for (int32_t rarity = 0; rarity < RARITY_COUNT; rarity++) {
        const int32_t weight = counts[rarity] > 0 ? terms->rarities.items[rarity] : 0;
        total += weight;
        chosen = weight > 0 && rng_below(rng, total) < weight ? rarity : chosen;
    }
    if (chosen == NONE) {
        return false;
    }
    run_copy_id(offer->id, relics->relics[pools[chosen][rng_below(rng, counts[chosen])]].emblem.id);
    offer->price = book->prices.relics[chosen];
    return true;
}

static bool draw(const Expedition *book, const Run *run, const StopTerms *terms, OfferedKind kind,
                 Rng *rng, RunOffer *offer) {
    *offer = (RunOffer){.kind = kind};
    switch (kind) {
    case OFFERED_CARD:
        return draw_card(book, run, rng, offer);
    case OFFERED_UPGRADE:
        return draw_upgrade(book, run, rng, offer);
    case OFFERED_RELIC:
        return draw_relic(book, run, terms, rng, offer);
    case OFFERED_MENDING:
        offer->amount = run_repair(book, run, terms->mending);
        offer->price = book->prices.mending;
        return run_mendable(book, run, offer->amount) > 0 && !is_offered(run, kind, "");
    case OFFERED_REBUILDING:
        offer->amount = run_repair(book, run, terms->rebuilding);
        offer->price = book->prices.rebuilding;
        return offer->amount > 0 && run_fallen_tower(run) != NONE && !is_offered(run, kind, "");
    }
    return false;
}

static int32_t haggle(const Expedition *book, const Run *run, int32_t price, Rng *rng) {
    const Percent spread = book->prices.spread;
    const int32_t asked = scale_i32(scale_i32(price, run_level(book, run).prices, WHOLE),
                                    WHOLE + rng_between(rng, -spread, spread), WHOLE);
    return min_i32(divide_rounded(asked, PRICE_STEP) * PRICE_STEP, MAX_GOLD);
}

void run_draw_offers(const Expedition *book, Run *run) {
    const StopKind stop = run_stop(run)->kind;
    const StopTerms *terms = &book->terms[stop];
    Rng streams = run_stream(run, DRAW_OFFERS, run->row, run->lane);
    for (int32_t i = 0; i < terms->offers.count; i++) {
        const OfferedKind kind = (OfferedKind)terms->offers.items[i];
        const bool is_repair = kind == OFFERED_MENDING || kind == OFFERED_REBUILDING;
        Rng rng = rng_seeded(rng_next(&streams));
        RunOffer offer;
        // When the upgrades or the relics have run out, there is still as much to choose from.
        if (draw(book, run, terms, kind, &rng, &offer) ||
            (!is_repair && (draw(book, run, terms, OFFERED_UPGRADE, &rng, &offer) ||
                            draw(book, run, terms, OFFERED_CARD, &rng, &offer)))) {
            offer.price = stop == STOP_TRADER ? haggle(book, run, offer.price, &rng) : 0;
            run->offers[run->offer_count++] = offer;
        }
    }
    run->picks = stop == STOP_TRADER ? run->offer_count : min_i32(terms->picks, run->offer_count);
}

static const char *card_refusal(const Expedition *book, const Run *run, const char *id,
                                int32_t slot) {
    if (run_find_card(run, id) != NONE) {
        return "You hold it already";
    }
    if (slot == NONE) {
        return NULL;
    }
    if (slot < 0 || slot >= run->card_count) {
        return "Choose a card to give up";
    }
    Deck deck = run_deck(book, run);
    deck.cards[slot] = rules_find_card(book->rules, id);
    return deck_count_champions(book->rules, &deck) > 1 ? "A deck holds one champion" : NULL;
}

static const char *relic_refusal(const Expedition *book, const Run *run, const char *id) {
    const BattleSide side = run_side(book, run);
    if (run_has_relic(run, id)) {
        return "You hold it already";
    }
    if (run->relic_count == MAX_RUN_RELICS) {
        return "You can carry no more relics";
    }
    return relic_suits_side(book->relics, relic_book_find_relic(book->relics, id), &side)
               ? NULL
               : "No use to your deck now";
}

// An offer can lose its use when another is taken.
static const char *lack_of_use(const Expedition *book, const Run *run, const RunOffer *offer,
                               int32_t slot) {
    const int32_t held = run_find_card(run, offer->id);
    switch (offer->kind) {
    case OFFERED_CARD:
        return card_refusal(book, run, offer->id, slot);
    case OFFERED_UPGRADE:
        return held == NONE                ? "You gave that card up"
               : run->cards[held].upgraded ? "It is upgraded already"
                                           : NULL;
    case OFFERED_RELIC:
        return relic_refusal(book, run, offer->id);
    case OFFERED_MENDING:
        return run_mendable(book, run, offer->amount) == 0 ? "Nothing needs mending" : NULL;
    case OFFERED_REBUILDING:
        return run_fallen_tower(run) == NONE ? "No tower has fallen" : NULL;
    }
    return NULL;
}

const char *run_refusal(const Expedition *book, const Run *run, int32_t offer, int32_t slot) {
    if (!run_is_choosing(run) || offer < 0 || offer >= run->offer_count) {
        return "That is not on offer";
    }
    const RunOffer *offered = &run->offers[offer];
    if (offered->taken) {
        return run->phase == RUN_AT_TRADER ? "Sold" : "Taken";
    }
    const char *useless = lack_of_use(book, run, offered, slot);
    return useless == NULL && offered->price > run->gold ? "Not enough gold" : useless;
}

void run_receive(const Expedition *book, Run *run, const RunOffer *offer, int32_t slot) {
    switch (offer->kind) {
    case OFFERED_CARD:
        run_copy_id(run->cards[slot].card, offer->id);
        run->cards[slot].upgraded = offer->upgraded;
        break;
    case OFFERED_UPGRADE:
        run->cards[run_find_card(run, offer->id)].upgraded = true;
        break;
    case OFFERED_RELIC:
        run_add_relic(book, run, offer->id);
        break;
    case OFFERED_MENDING:
        run_mend(book, run, offer->amount);
        break;
    case OFFERED_REBUILDING:
        run_rebuild(book, run, offer->amount);
        break;
    }
}
