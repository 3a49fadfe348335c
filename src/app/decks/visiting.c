// Decks that are built among a host's cards. They are saved like any other, for the next visit, but
// never in the place of one that the player has at home. Likewise at home, a deck that has cards
// of a mod that is off stays for the day that it is on again.
#include "app/outfit.h"
#include "base/utf8.h"
#include "builder.h"

#define VISIT_MARK " (modded)"
#define HOME_MARK " (new)"

const char *builder_first_missing(const Rules *rules, const SavedDeck *saved) {
    for (int32_t i = 0; i < saved->card_count; i++) {
        if (rules_find_card(rules, saved->cards[i]) == NONE) {
            return saved->cards[i];
        }
    }
    return NULL;
}

static bool has_all_of(const Rules *rules, const SavedDeck *saved) {
    return builder_first_missing(rules, saved) == NULL;
}

bool builder_card_is_new(const App *app, int32_t card) {
    return app_is_visiting(app) &&
           rules_find_card(&app_own_content(app)->rules, app->rules->cards[card].id) == NONE;
}

Collection builder_put_new_first(const App *app, const Collection *cards) {
    Collection sorted = {0};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < cards->count; i++) {
            if (builder_card_is_new(app, cards->cards[i]) == (pass == 0)) {
                sorted.cards[sorted.count++] = cards->cards[i];
            }
        }
    }
    return sorted;
}

static bool is_playable_at_home(const App *app, const Deck *deck) {
    bool is = true;
    for (int32_t i = 0; i < deck->count; i++) {
        is &= !builder_card_is_new(app, deck->cards[i]);
    }
    return is;
}

// Emptying a deck is the player's own word that it may go.
static bool would_cost_a_deck(const Builder *builder, const App *app, int32_t slot) {
    const SavedDeck *saved = &profile_decks(app->profile)->slots[slot];
    const WorkingDeck *working = &builder->decks[slot];
    if (!working->changed || working->deck.count == 0 || saved->card_count == 0) {
        return false;
    }
    if (!app_is_visiting(app)) {
        return !has_all_of(app->rules, saved);
    }
    const bool has_hidden_cards = builder->loaded[slot].deck.count < saved->card_count;
    return has_hidden_cards || (has_all_of(&app_own_content(app)->rules, saved) &&
                                !is_playable_at_home(app, &working->deck));
}

static int32_t find_free_slot(const Builder *builder, const App *app) {
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        const WorkingDeck *working = &builder->decks[slot];
        if (working->deck.count == 0 &&
            (working->changed || profile_decks(app->profile)->slots[slot].card_count == 0)) {
            return slot;
        }
    }
    return NONE;
}

static void move_deck(Builder *builder, int32_t from, int32_t to, const char *mark) {
    WorkingDeck *copy = &builder->decks[to];
    *copy = builder->decks[from];
    builder->decks[from] = builder->loaded[from];
    if (text_equal_ignoring_case(copy->name, builder->loaded[from].name)) {
        char name[sizeof copy->name - sizeof VISIT_MARK + 1];
        utf8_copy_clean(name, sizeof name, copy->name);
        utf8_copy_clean(copy->name, sizeof copy->name, message_of("%s%s", name, mark).text);
    }
    builder->slot = builder->slot == from ? to : builder->slot;
}

bool builder_spare_own_decks(Builder *builder, App *app) {
    bool moves[DECK_SLOTS];
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        moves[slot] = would_cost_a_deck(builder, app, slot);
    }
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        const int32_t free_slot = moves[slot] ? find_free_slot(builder, app) : slot;
        if (free_slot == NONE) {
            app_toast(app, TOAST_BAD, "It needs a free slot. Clear one of your decks.");
            return false;
        }
        if (free_slot != slot) {
            move_deck(builder, slot, free_slot, app_is_visiting(app) ? VISIT_MARK : HOME_MARK);
            app_toast(app, TOAST_INFO,
                      app_is_visiting(app) ? "Your own %s stays as it was."
                                           : "%s stays as it was, with its cards from a mod.",
                      builder->loaded[slot].name);
        }
    }
    return true;
}
