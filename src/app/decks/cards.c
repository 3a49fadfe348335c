// The cards on the builder's page: the deck's, and the collection's page by page.
#include <stdio.h>

#include "app/deck_choice.h"
#include "builder.h"

enum {
    PAGE_CARDS = GRID_COLUMNS * GRID_LINES,
    FILTER_COLUMNS = 22,
    SORT_COLUMNS = 18,
    TICK_MARK = 0x221A,
};

void builder_refill(Builder *builder, const App *app) {
    builder->collection =
        collection_of(app->rules, builder->mode, (Filter)builder->filter, (Sort)builder->sort);
    builder->page = 0;
}

static void explain(const Builder *builder, const Rules *rules, int32_t card, Ui *ui) {
    const Deck *deck = &builder->decks[builder->slot].deck;
    const int32_t champion = deck_find_champion(rules, deck);
    const char *name = rules->cards[card].name;
    char tip[2 * TITLE_SIZE + 64];
    if (deck_find(deck, card) != NONE) {
        (void)snprintf(tip, sizeof tip, "Take %s out of the deck.", name);
    } else if (card_is_champion(&rules->cards[card]) && champion != NONE) {
        (void)snprintf(tip, sizeof tip, "Make %s the deck's one champion, in place of %s.", name,
                       rules->cards[deck->cards[champion]].name);
    } else {
        (void)snprintf(tip, sizeof tip, "Add %s to the deck.", name);
    }
    ui_tip(ui, tip);
}

// `card` is NONE for an empty place in the deck.
static Spot list_card(Builder *builder, App *app, Ui *ui, Box box, int32_t card, bool in_grid) {
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Box face = box_inset(box, LINE_DOTS);
    builder->enter_saves = builder->enter_saves || spot.focused;
    if (card == NONE) {
        canvas_frame(ui_canvas(ui), face, LINE_DOTS, spot.lit ? THEME_TEXT : THEME_RAISED);
        canvas_glyph(ui_canvas(ui), box_around(box_centre(box), DOTS, DOTS), '+', THEME_RAISED);
        ui_tip(ui, "Choose a card below to fill this place.");
        return spot;
    }
    const bool held = deck_find(&builder->decks[builder->slot].deck, card) != NONE;
    deck_draw_card(ui_canvas(ui), face, app->rules, app->art, card,
                   (CardLook){.greyed = held && in_grid, .hovered = spot.lit});
    if (spot.lit) {
        canvas_frame(ui_canvas(ui), box, 2 * LINE_DOTS, THEME_GOLD);
    }
    if (held && in_grid) {
        const int32_t size = 2 * DOTS / 3;
        canvas_glyph(
            ui_canvas(ui),
            (Box){face.x + 2 * LINE_DOTS, face.y + face.height - size - 2 * LINE_DOTS, size, size},
            TICK_MARK, THEME_GOOD);
    }
    explain(builder, app->rules, card, ui);
    if (spot.lit || spot.pressed) {
        builder->shown = card;
    }
    if (spot.pressed || (spot.secondary && held)) {
        app_ignore_second_click(app);
        builder_toggle_card(builder, app, card);
    }
    return spot;
}

void builder_list_deck(Builder *builder, App *app, Ui *ui, int32_t row) {
    const Deck deck = builder->decks[builder->slot].deck;
    for (int32_t i = 0; i < app->rules->modes[builder->mode].deck_size; i++) {
        const Box box = {UI_MARGIN * TEXT_DOTS + i * CARD_WIDTH, row * DOTS, CARD_WIDTH, 3 * DOTS};
        if (i == 0) {
            ui_focus_first(ui);
        }
        if (i == 0 && builder->refocus && builder->dialog == DIALOG_NONE) {
            builder->refocus = false;
            ui_focus_next(ui);
        }
        list_card(builder, app, ui, box, i < deck.count ? deck.cards[i] : NONE, false);
    }
}

static int32_t page_count(const Builder *builder) {
    return max_i32((builder->collection.count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
}

static int32_t cards_on_page(const Builder *builder) {
    return min_i32(builder->collection.count - builder->page * PAGE_CARDS, PAGE_CARDS);
}

// Round and round.
static void turn_page(Builder *builder, int32_t step) {
    builder->page = (builder->page + page_count(builder) + step) % page_count(builder);
}

// It stops at the ends, since one flick of a wheel is many steps.
void builder_scroll(Builder *builder, int32_t steps) {
    builder->page = clamp_i32(builder->page + steps, 0, page_count(builder) - 1);
}

static void list_filters(Builder *builder, const App *app, Ui *ui, int32_t row) {
    const bool filtered = ui_choice(ui, box_text(UI_MARGIN, row, FILTER_COLUMNS, 2), "",
                                    &builder->filter, filter_names, FILTER_COUNT);
    ui_tip(ui, "Which cards to show.");
    const bool sorted = ui_choice(ui, box_text(UI_MARGIN + FILTER_COLUMNS, row, SORT_COLUMNS, 2),
                                  "", &builder->sort, sort_names, SORT_COUNT);
    ui_tip(ui, "The order to show them in.");
    if (filtered || sorted) {
        builder_refill(builder, app);
    }
    const int32_t taken = FILTER_COLUMNS + SORT_COLUMNS;
    char page[32];
    (void)snprintf(page, sizeof page, "%d/%d", builder->page + 1, page_count(builder));
    turn_page(builder,
              ui_stepper(ui, box_text(UI_MARGIN + taken, row, UI_WIDTH - taken, 2), "", page));
    ui_tip(ui, "Turn the page. So does moving past the left or right edge of the cards.");
}

static Box grid_box(int32_t row, int32_t place) {
    return (Box){UI_MARGIN * TEXT_DOTS + place % GRID_COLUMNS * CARD_WIDTH,
                 (row + place / GRID_COLUMNS * 2) * DOTS, CARD_WIDTH, 2 * DOTS};
}

// The pages lie side by side: -1 or 1 when an arrow leads from this place to the next page.
static int32_t step_off_page(const Builder *builder, Ui *ui, int32_t place) {
    if (place == NONE || page_count(builder) == 1) {
        return 0;
    }
    const bool first = place % GRID_COLUMNS == 0;
    const bool last = (place + 1) % GRID_COLUMNS == 0 || place + 1 == cards_on_page(builder);
    return (last && (ui_key(ui, KEY_RIGHT) || ui_pad(ui, PAD_RIGHT))) -
           (first && (ui_key(ui, KEY_LEFT) || ui_pad(ui, PAD_LEFT)));
}

void builder_list_collection(Builder *builder, App *app, Ui *ui, int32_t row) {
    list_filters(builder, app, ui, row);
    const int32_t page = builder->page;
    int32_t focused = NONE;
    for (int32_t i = 0; i < cards_on_page(builder); i++) {
        const Spot spot = list_card(builder, app, ui, grid_box(row + 2, i),
                                    builder->collection.cards[page * PAGE_CARDS + i], true);
        focused = spot.focused ? i : focused;
    }
    const int32_t step = step_off_page(builder, ui, focused);
    turn_page(builder,
              step + (ui_key(ui, KEY_PAGE_DOWN) || ui_pad(ui, PAD_Y)) - ui_key(ui, KEY_PAGE_UP));
    if (step != 0) {
        focused += (step > 0 ? 0 : GRID_COLUMNS - 1) - focused % GRID_COLUMNS;
    }
    if (focused != NONE && builder->page != page) {
        ui_focus(ui, grid_box(row + 2, min_i32(focused, cards_on_page(builder) - 1)));
    }
}
