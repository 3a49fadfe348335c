// What the builder does to decks, apart from how it looks.
#include <stdio.h>
#include <string.h>

#include "app/deck_choice.h"
#include "base/utf8.h"
#include "builder.h"

// Cards that these rules lack are left out, and stay in the saved deck unless it is changed.
static WorkingDeck working_copy(const Rules *rules, int32_t mode, const SavedDeck *saved,
                                int32_t slot) {
    WorkingDeck working = {0};
    (void)snprintf(working.name, sizeof working.name, "Deck %d", slot + 1);
    if (saved->name[0] != '\0') {
        memcpy(working.name, saved->name, sizeof working.name);
    }
    for (int32_t i = 0; i < saved->card_count && working.deck.count < rules->modes[mode].deck_size;
         i++) {
        int32_t card = NONE;
        if (rules_parse_card(rules, mode, saved->cards[i], &card, NULL) &&
            deck_find(&working.deck, card) == NONE) {
            working.deck.cards[working.deck.count++] = card;
        }
    }
    return working;
}

void builder_load(Builder *builder, const App *app) {
    const SavedDecks *saved = profile_decks(app->profile);
    bool any = false;
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        builder->decks[slot] = working_copy(app->rules, builder->mode, &saved->slots[slot], slot);
        any = any || saved->slots[slot].card_count > 0;
    }
    builder->slot = max_i32(deck_choice_slot(app), 0);
    if (!any) {
        // A first deck is easier to change than to invent.
        const DeckChoice played = deck_choice_current(app, builder->mode);
        WorkingDeck *first = &builder->decks[builder->slot];
        first->deck = played.deck;
        first->borrowed = played.preset != NONE && saved->slots[builder->slot].name[0] == '\0';
        if (first->borrowed) {
            memcpy(first->name, played.name, sizeof first->name);
        }
    }
    memcpy(builder->loaded, builder->decks, sizeof builder->loaded);
}

void builder_rename(Builder *builder, const char *name) {
    WorkingDeck *working = &builder->decks[builder->slot];
    utf8_copy_clean(working->name, sizeof working->name, name);
    working->changed = true;
    working->borrowed = false;
}

void builder_name_after(Builder *builder, const char *preset) {
    char name[TITLE_SIZE + 4];
    (void)snprintf(name, sizeof name, "My %s", preset);
    builder_rename(builder, name);
}

void builder_replace_deck(Builder *builder, Deck deck) {
    WorkingDeck *working = &builder->decks[builder->slot];
    if (working->borrowed) {
        builder_name_after(builder, working->name);
    }
    working->deck = deck;
    working->changed = true;
}

void builder_open_dialog(Builder *builder, BuilderDialog dialog) {
    builder->dialog = dialog;
    builder->fault.message[0] = '\0';
    utf8_copy_clean(builder->typed, sizeof builder->typed,
                    dialog == DIALOG_NAME ? builder->decks[builder->slot].name : "");
}

void builder_toggle_card(Builder *builder, const App *app, int32_t card) {
    Deck deck = builder->decks[builder->slot].deck;
    const int32_t at = deck_find(&deck, card);
    builder->offered = card;
    if (at != NONE) {
        deck.count--;
        memmove(&deck.cards[at], &deck.cards[at + 1],
                (size_t)(deck.count - at) * sizeof deck.cards[0]);
    } else if (card_is_champion(&app->rules->cards[card]) &&
               deck_find_champion(app->rules, &deck) != NONE) {
        builder_open_dialog(builder, DIALOG_CHAMPION);
        return;
    } else if (deck.count < app->rules->modes[builder->mode].deck_size) {
        deck.cards[deck.count++] = card;
    } else {
        builder_open_dialog(builder, DIALOG_SWAP);
        return;
    }
    builder_replace_deck(builder, deck);
}

void builder_swap(Builder *builder, int32_t place) {
    Deck deck = builder->decks[builder->slot].deck;
    deck.cards[place] = builder->offered;
    builder_replace_deck(builder, deck);
}

// A saved deck can come to hold two champions by a text editor or by a mod.
static bool check_complete(const Builder *builder, App *app) {
    const Deck *deck = &builder->decks[builder->slot].deck;
    const int32_t missing = app->rules->modes[builder->mode].deck_size - deck->count;
    if (missing > 0) {
        app_toast(app, TOAST_BAD, "This deck needs %d more card%s.", missing,
                  missing == 1 ? "" : "s");
        return false;
    }
    Error error;
    if (!deck_check(app->rules, builder->mode, deck, &error)) {
        app_toast(app, TOAST_BAD, "Not yet: %s.", error.message);
        return false;
    }
    return true;
}

void builder_copy_code(const Builder *builder, App *app, Ui *ui) {
    if (check_complete(builder, app)) {
        char code[DECK_CODE_SIZE];
        deck_to_code(app->rules, &app->content->decks, &builder->decks[builder->slot].deck, code);
        ui_copy(ui, code);
        app_toast(app, TOAST_GOOD, "Copied %s", code);
    }
}

bool builder_take_code(Builder *builder, const App *app, const char *text) {
    Deck deck;
    if (!deck_parse(app->rules, &app->content->decks, builder->mode, text, &deck,
                    &builder->fault)) {
        return false;
    }
    builder_replace_deck(builder, deck);
    return true;
}

static void store(const Rules *rules, const WorkingDeck *working, SavedDeck *saved) {
    *saved = (SavedDeck){.card_count = working->deck.count};
    memcpy(saved->name, working->name, sizeof saved->name);
    for (int32_t i = 0; i < working->deck.count; i++) {
        memcpy(saved->cards[i], rules->cards[working->deck.cards[i]].id, ID_SIZE);
    }
}

// An empty deck may be saved, since that is how one is deleted.
void builder_save(Builder *builder, App *app) {
    WorkingDeck *current = &builder->decks[builder->slot];
    const bool empty = current->deck.count == 0;
    if (!empty && !check_complete(builder, app)) {
        return;
    }
    SavedDecks *saved = profile_decks(app->profile);
    const bool own = !empty && !current->borrowed;
    current->changed = current->changed || own;
    if (!builder_spare_own_decks(builder, app)) {
        return;
    }
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (builder->decks[slot].changed) {
            store(app->rules, &builder->decks[slot], &saved->slots[slot]);
        }
    }
    if (own) {
        deck_choice_note(app, &(DeckChoice){.slot = builder->slot, .preset = NONE});
    }
    if (profile_save_decks(app->profile)) {
        app_toast(app, TOAST_GOOD, empty ? "Saved." : "Saved. You now play %s.",
                  builder->decks[builder->slot].name);
    }
    builder_close(builder, app);
}

bool builder_has_changes(const Builder *builder) {
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        const WorkingDeck *now = &builder->decks[slot];
        const WorkingDeck *then = &builder->loaded[slot];
        if (strcmp(now->name, then->name) != 0 || now->deck.count != then->deck.count ||
            memcmp(now->deck.cards, then->deck.cards,
                   (size_t)now->deck.count * sizeof now->deck.cards[0]) != 0) {
            return true;
        }
    }
    return false;
}

void builder_close(const Builder *builder, App *app) {
    app_pop(app);
    if (builder->quitting) {
        app_quit(app);
    }
}
