#include "app/deck_choice.h"

#include <stdio.h>
#include <string.h>

#include "app/outfit.h"
#include "base/utf8.h"

enum {
    NAMED_CARD_DOTS = 2 * DOTS // a narrower card is only its picture
};

// Choices are numbered: the slots, then the presets, then the random deck.
static int32_t random_number(const App *app) {
    return DECK_SLOTS + app->content->decks.preset_count;
}

static int32_t number_of(const App *app, const DeckChoice *choice) {
    if (choice->slot != NONE) {
        return choice->slot;
    }
    return choice->preset != NONE ? DECK_SLOTS + choice->preset : random_number(app);
}

static bool read_slot(const App *app, int32_t slot, DeckChoice *choice) {
    const SavedDeck *saved = &profile_decks(app->profile)->slots[slot];
    choice->slot = slot;
    if (saved->name[0] != '\0') {
        utf8_copy_clean(choice->name, sizeof choice->name, saved->name);
    } else {
        snprintf(choice->name, sizeof choice->name, "Deck %d", (int)slot + 1);
    }
    choice->deck.count = saved->card_count;
    for (int32_t i = 0; i < saved->card_count; i++) {
        choice->deck.cards[i] = rules_find_card(app->rules, saved->cards[i]);
        if (choice->deck.cards[i] == NONE) {
            return false;
        }
    }
    return true;
}

// False if that deck cannot be played in the mode.
static bool read_choice(const App *app, int32_t mode, int32_t number, DeckChoice *choice) {
    *choice = (DeckChoice){.slot = NONE, .preset = NONE, .name = "Random"};
    if (number == random_number(app)) {
        return true;
    }
    if (number >= DECK_SLOTS) {
        const Preset *preset = &app->content->decks.presets[number - DECK_SLOTS];
        choice->preset = number - DECK_SLOTS;
        choice->deck = preset->deck;
        utf8_copy_clean(choice->name, sizeof choice->name, preset->name);
    } else if (!read_slot(app, number, choice)) {
        return false;
    }
    return deck_check(app->rules, mode, &choice->deck, NULL);
}

static bool has_room_deck(const App *app) {
    return app_is_visiting(app) && app->room_deck.chosen;
}

int32_t deck_choice_slot(const App *app) {
    return has_room_deck(app) ? app->room_deck.slot : profile_decks(app->profile)->chosen;
}

static StandIn why_unplayable(const App *app, int32_t slot) {
    DeckChoice choice = {0};
    if (slot == NONE) {
        return STAND_IN_NONE;
    }
    if (!read_slot(app, slot, &choice)) {
        return STAND_IN_MOD;
    }
    return deck_count_champions(app->rules, &choice.deck) > 1 ? STAND_IN_CHAMPIONS : STAND_IN_NONE;
}

DeckChoice deck_choice_current(const App *app, int32_t mode) {
    const int32_t slot = deck_choice_slot(app);
    const char *preset =
        has_room_deck(app) ? app->room_deck.preset : profile_decks(app->profile)->preset;
    const DeckBook *book = &app->content->decks;
    DeckChoice choice = {.slot = NONE, .preset = NONE, .name = "From --deck"};
    if (app->options.deck != NULL &&
        deck_parse(app->rules, book, mode, app->options.deck, &choice.deck, NULL)) {
        return choice;
    }
    if (slot != NONE && read_choice(app, mode, slot, &choice)) {
        return choice;
    }
    const StandIn stands_in = why_unplayable(app, slot);
    int32_t wanted = 0;
    for (int32_t i = 0; i < book->preset_count; i++) {
        const bool named = strcmp(book->presets[i].id, preset) == 0;
        wanted = named || book->presets[i].starter ? i : wanted;
        if (named) {
            break;
        }
    }
    if (!read_choice(app, mode, DECK_SLOTS + wanted, &choice)) {
        read_choice(app, mode, random_number(app), &choice);
    }
    choice.stands_in = stands_in;
    return choice;
}

void deck_choice_warn(App *app, int32_t mode) {
    const DeckChoice choice = deck_choice_current(app, mode);
    if (choice.stands_in != STAND_IN_NONE && app->rules->modes[mode].deal == DEAL_OWN) {
        const Message warning =
            message_of("Your deck has %s, so you play %s.",
                       choice.stands_in == STAND_IN_MOD ? "a card from a mod that is off"
                                                        : "more than one champion",
                       choice.name);
        fprintf(stderr, "glyph-royale: %s\n", warning.text);
        app_toast(app, TOAST_BAD, "%s", warning.text);
    }
}

DeckChoice deck_choice_named(const App *app, int32_t mode, const char *name) {
    DeckChoice choice = {0};
    for (int32_t number = 0; number <= random_number(app); number++) {
        if (read_choice(app, mode, number, &choice) && strcmp(choice.name, name) == 0) {
            break;
        }
    }
    return choice;
}

// The next (1) or the previous (-1), round and round.
static DeckChoice deck_choice_step(const App *app, int32_t mode, const DeckChoice *from,
                                   int32_t step) {
    const int32_t count = random_number(app) + 1;
    int32_t number = number_of(app, from);
    DeckChoice choice;
    do {
        number = (number + count + step) % count;
    } while (!read_choice(app, mode, number, &choice));
    return choice;
}

void deck_choice_note(App *app, const DeckChoice *choice) {
    SavedDecks *saved = profile_decks(app->profile);
    const bool visiting = app_is_visiting(app);
    app->options.deck = NULL;
    if (choice->slot != NONE || choice->preset != NONE) {
        app->room_deck.chosen = visiting;
        *(visiting ? &app->room_deck.slot : &saved->chosen) = choice->slot;
    }
    if (choice->preset != NONE) {
        utf8_copy_clean(visiting ? app->room_deck.preset : saved->preset, ID_SIZE,
                        app->content->decks.presets[choice->preset].id);
    }
}

void deck_choice_keep(App *app, const DeckChoice *choice) {
    deck_choice_note(app, choice);
    profile_save(app->profile);
}

void deck_draw_cards(const App *app, Canvas *canvas, Box box, int32_t mode, const Deck *deck) {
    const int32_t count = app->rules->modes[mode].deck_size;
    const int32_t width = box.width / MAX_DECK;
    const int32_t left = box.x + (box.width - count * width) / 2;
    for (int32_t i = 0; i < count; i++) {
        const Box slot =
            box_inset((Box){left + i * width, box.y, width, box.height}, 2 * LINE_DOTS);
        if (i < deck->count && width >= NAMED_CARD_DOTS) {
            card_draw_face(canvas, slot, app->rules, app->art, deck->cards[i], (CardLook){0});
            continue;
        }
        canvas_fill(canvas, slot, THEME_PANEL);
        canvas_frame(canvas, slot, LINE_DOTS, THEME_RAISED);
        if (i < deck->count) {
            card_draw_picture(canvas, box_inset(slot, 3 * LINE_DOTS), app->rules, app->art,
                              deck->cards[i], false);
        } else {
            canvas_glyph(canvas, box_around(box_centre(slot), DOTS, DOTS), '?', THEME_DISABLED);
        }
    }
}

static bool list_stepper(App *app, Ui *ui, Box box, const char *label, const char *shown,
                         int32_t mode, DeckChoice *choice) {
    const int32_t step = ui_stepper(ui, (Box){box.x, box.y, box.width, 2 * DOTS}, label, shown);
    if (step != 0) {
        *choice = deck_choice_step(app, mode, choice, step);
    }
    if (choice->stands_in == STAND_IN_MOD) {
        ui_tip(ui,
               "The deck that you chose has a card from a mod that is off. It is kept for you.");
    } else if (choice->stands_in == STAND_IN_CHAMPIONS) {
        ui_tip(ui, "The deck that you chose has more than one champion. Mend it under Decks.");
    } else if (choice->preset != NONE) {
        ui_tip(ui, app->content->decks.presets[choice->preset].about);
    } else {
        ui_tip(ui, choice->deck.count > 0 ? "One of your own decks."
                                          : "A different playable deck in every match.");
    }
    deck_draw_cards(app, ui_canvas(ui),
                    (Box){box.x, box.y + 2 * DOTS, box.width, box.height - 2 * DOTS}, mode,
                    &choice->deck);
    return step != 0;
}

bool deck_choice_widget(App *app, Ui *ui, Box box, const char *label, int32_t mode,
                        DeckChoice *choice) {
    const char *const labels[] = {[STAND_IN_NONE] = label,
                                  [STAND_IN_CHAMPIONS] = "! Two champions: you play",
                                  [STAND_IN_MOD] = "! Mod is off, so you play"};
    return list_stepper(app, ui, box, labels[choice->stands_in], choice->name, mode, choice);
}

bool deck_choice_compact_widget(App *app, Ui *ui, Box box, int32_t mode, DeckChoice *choice) {
    const Message shown =
        message_of("%s%s%s", choice->stands_in != STAND_IN_NONE ? "Stand-in: " : "", choice->name,
                   choice->deck.count == 0 ? " deck" : "");
    return list_stepper(app, ui, box, "", shown.text, mode, choice);
}
