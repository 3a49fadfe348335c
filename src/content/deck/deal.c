#include <string.h>

#include "content/deck.h"
#include "content/rules_text.h"

enum {
    PLAYABLE_TRIES = 64
};

// Each use of the seed has a stream of its own, so that naming one deck leaves the rest as it was.
typedef enum {
    STREAM_DECK,                             // and the next, for red
    STREAM_ORDER = STREAM_DECK + SIDE_COUNT, // likewise
    STREAM_DRAFT = STREAM_ORDER + SIDE_COUNT,
    STREAMS_A_PAIR, // blue2 and red2 have a second set
} Stream;

// `shared` gives a seat and the one across from it the same stream.
static Rng seat_stream(const DealRequest *request, Stream use, int32_t seat, bool shared) {
    const int32_t stream =
        seat / SIDE_COUNT * STREAMS_A_PAIR + (int32_t)use + (shared ? 0 : seat % SIDE_COUNT);
    return rng_stream(request->seed, (uint64_t)stream);
}

// The cards of the mode, with only the first champion drawn, so that no way of dealing or picking
// from them gives a deck two. Returns how many there are.
static int32_t shuffled_cards(const Rules *rules, const Mode *mode, Rng *rng,
                              int32_t cards[MAX_CARDS]) {
    int32_t count = 0;
    for (int32_t i = 0; i < rules->card_count; i++) {
        if (mode_has_card(mode, &rules->cards[i])) {
            cards[count++] = i;
        }
    }
    rng_shuffle(rng, cards, count);
    int32_t kept = 0;
    bool has_champion = false;
    for (int32_t i = 0; i < count; i++) {
        const bool is_champion = card_is_champion(&rules->cards[cards[i]]);
        if (!is_champion || !has_champion) {
            cards[kept++] = cards[i];
        }
        has_champion |= is_champion;
    }
    return kept;
}

static Deck deck_of(const int32_t *cards, int32_t count) {
    Deck deck = {.count = count};
    memcpy(deck.cards, cards, (size_t)count * sizeof *cards);
    return deck;
}

Deck deck_random(const Rules *rules, int32_t mode, Rng *rng) {
    int32_t cards[MAX_CARDS];
    shuffled_cards(rules, &rules->modes[mode], rng, cards);
    return deck_of(cards, rules->modes[mode].deck_size);
}

Deck deck_random_playable(const Rules *rules, int32_t mode, Rng *rng) {
    Deck best = {0};
    int32_t fewest = MAX_DECK_WARNINGS + 1;
    for (int32_t i = 0; i < PLAYABLE_TRIES && fewest > 0; i++) {
        const Deck deck = deck_random(rules, mode, rng);
        const char *warnings[MAX_DECK_WARNINGS];
        const int32_t count = deck_warnings(rules, &deck, warnings);
        if (count < fewest) {
            best = deck;
            fewest = count;
        }
    }
    return best;
}

void deck_fill(const Rules *rules, int32_t mode, const int32_t *likings, Deck *deck) {
    while (deck->count < rules->modes[mode].deck_size) {
        const bool has_champion = deck_find_champion(rules, deck) != NONE;
        int32_t best = NONE;
        for (int32_t card = 0; card < rules->card_count; card++) {
            if (mode_has_card(&rules->modes[mode], &rules->cards[card]) &&
                deck_find(deck, card) == NONE &&
                !(has_champion && card_is_champion(&rules->cards[card])) &&
                (best == NONE || likings[card] > likings[best])) {
                best = card;
            }
        }
        deck->cards[deck->count++] = best;
    }
}

// A draft's offers are all different cards. Every way of picking is then as likely as any other to
// give these two decks, so they also serve as a draft that was picked from the seed.
static Deck draft_offers(const Rules *rules, const DealRequest *request, int32_t seat) {
    const Mode *mode = &rules->modes[request->mode];
    Rng rng = seat_stream(request, STREAM_DRAFT, seat, true);
    int32_t cards[MAX_CARDS];
    shuffled_cards(rules, mode, &rng, cards);
    return deck_of(&cards[seat_side(seat) == SIDE_BLUE ? 0 : mode->deck_size], mode->deck_size);
}

static Deck choose_deck(const Rules *rules, const DealRequest *request, int32_t seat) {
    const Mode *mode = &rules->modes[request->mode];
    const bool may_bring =
        mode->deal == DEAL_OWN || (mode->deal == DEAL_DRAFT && request->skip_draft);
    if (may_bring && request->decks[seat].count != 0) {
        return request->decks[seat];
    }
    if (mode->deal == DEAL_FIXED) {
        return deck_of(mode->deck, mode->deck_size);
    }
    if (mode->deal == DEAL_DRAFT) {
        return draft_offers(rules, request, seat);
    }
    Rng rng = seat_stream(request, STREAM_DECK, seat, mode->deal == DEAL_MIRROR);
    return deck_random_playable(rules, request->mode, &rng);
}

static bool deal_seat(const Rules *rules, const DealRequest *request, int32_t seat,
                      SeatSetup *dealt, Error *error) {
    const Mode *mode = &rules->modes[request->mode];
    const Deck deck = choose_deck(rules, request, seat);
    if (!deck_check(rules, request->mode, &deck, error)) {
        return false;
    }
    for (int32_t i = 0; i < deck.count; i++) {
        dealt->deck[i] = deck.cards[i];
        dealt->order[i] = i;
    }
    if (!request->unshuffled && mode->deal != DEAL_FIXED) {
        Rng rng = seat_stream(request, STREAM_ORDER, seat, mode->deal == DEAL_MIRROR);
        rng_shuffle(&rng, dealt->order, deck.count);
    }
    return true;
}

bool deck_deal(const Rules *rules, const DealRequest *request, SimSetup *setup, Error *error) {
    if (request->mode < 0 || request->mode >= rules->mode_count) {
        return error_set(error, "these rules have no such mode");
    }
    const Mode *mode = &rules->modes[request->mode];
    *setup = (SimSetup){
        .mode = request->mode,
        .arena = mode->arenas[0],
        .seat_count = mode->seats,
        .cheats = request->cheats,
        .drafting = mode->deal == DEAL_DRAFT && !request->skip_draft,
    };
    if (request->arena != NULL && request->arena[0] != '\0' &&
        !rules_parse_arena(rules, request->mode, request->arena, &setup->arena, error)) {
        return false;
    }
    for (int32_t seat = 0; seat < mode->seats; seat++) {
        if (!deal_seat(rules, request, seat, &setup->seats[seat], error)) {
            return false;
        }
    }
    return true;
}
