// Decks with the cards of mods. One that is built among a host's cards is saved for the next visit,
// but never in the place of one that the player has at home. Likewise at home, a deck that has
// cards of a mod that is off stays for the day that it is on again.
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

void builder_find_added(Builder *builder, const App *app) {
    const Content *own = app_own_content(app);
    Content *plain = !app_is_visiting(app) && own->source.mod_count > 0
                         ? content_load((DataSource){.folder = own->source.folder}, &(Faults){0})
                         : NULL;
    const Rules *known = plain != NULL ? &plain->rules : &own->rules;
    for (int32_t card = 0; card < app->rules->card_count; card++) {
        builder->is_added[card] = rules_find_card(known, app->rules->cards[card].id) == NONE;
    }
    content_free(plain);
}

Collection builder_put_added_first(const Builder *builder, const Collection *cards) {
    Collection sorted = {0};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < cards->count; i++) {
            if (builder->is_added[cards->cards[i]] == (pass == 0)) {
                sorted.cards[sorted.count++] = cards->cards[i];
            }
        }
    }
    return sorted;
}

static bool has_added_card(const Builder *builder, const Deck *deck) {
    bool has = false;
    for (int32_t i = 0; i < deck->count; i++) {
        has |= builder->is_added[deck->cards[i]];
    }
    return has;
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
                                has_added_card(builder, &working->deck));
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
