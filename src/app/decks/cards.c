// The cards on the builder's page: the deck's, and the collection's page by page.
#include <stdio.h>

#include "app/deck_choice.h"
#include "app/outfit.h"
#include "builder.h"

enum {
    SEARCH_COLUMNS = 16,
    FILTER_COLUMNS = 19,
    TICK_MARK = 0x221A,
};

void builder_refill(Builder *builder, const App *app) {
    Collection all =
        collection_of(app->rules, builder->mode, (Filter)builder->filter, (Sort)builder->sort);
    // In the order with which the page opens, so that nobody need hunt for a mod's cards.
    if (builder->sort == SORT_COST) {
        all = builder_put_added_first(builder, &all);
    }
    builder->collection = collection_search(app->rules, &all, builder->search);
    builder->page = 0;
    if (builder->search[0] != '\0' && builder->collection.count > 0) {
        builder->shown = builder->collection.cards[0];
    }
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
    } else if (deck->count == rules->modes[builder->mode].deck_size) {
        (void)snprintf(tip, sizeof tip, "Swap %s for a card of the deck.", name);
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
    card_draw_face(ui_canvas(ui), face, app->rules, app->art, card,
                   (CardLook){.greyed = held && in_grid, .hovered = spot.lit || spot.hovered});
    if (spot.lit) {
        canvas_frame(ui_canvas(ui), box, 2 * LINE_DOTS, THEME_TEXT);
    }
    if (held && in_grid) {
        const Point corner = {face.x + 3 * LINE_DOTS, face.y + 3 * LINE_DOTS};
        canvas_glyph(ui_canvas(ui), (Box){corner.x, corner.y, TINY_TEXT, TINY_TEXT}, TICK_MARK,
                     THEME_GOOD);
    } else if (in_grid && builder->is_added[card]) {
        canvas_label_sized(ui_canvas(ui),
                           (Box){face.x + 2 * LINE_DOTS, face.y + LINE_DOTS, face.width, TINY_TEXT},
                           ALIGN_LEFT, TINY_TEXT, THEME_GOOD, app_is_visiting(app) ? "NEW" : "MOD");
    }
    explain(builder, app->rules, card, ui);
    if (spot.hovered || spot.pressed || (spot.lit && ui_device(ui) != DEVICE_POINTER)) {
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
    return max_i32((builder->collection.count + builder->page_cards - 1) / builder->page_cards, 1);
}

static int32_t cards_on_page(const Builder *builder) {
    return min_i32(builder->collection.count - builder->page * builder->page_cards,
                   builder->page_cards);
}

// Round and round.
static void turn_page(Builder *builder, int32_t step) {
    builder->page = (builder->page + page_count(builder) + step) % page_count(builder);
}

// It stops at the ends, since one flick of a wheel is many steps.
void builder_scroll(Builder *builder, int32_t steps) {
    builder->page = clamp_i32(builder->page + steps, 0, page_count(builder) - 1);
}

static Box grid_box(int32_t row, int32_t place) {
    return (Box){UI_MARGIN * TEXT_DOTS + place % GRID_COLUMNS * CARD_WIDTH,
                 row * DOTS + place / GRID_COLUMNS * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT};
}

// A small control in the page's margin, for a pointer.
static bool list_mark(Ui *ui, Box box, const char *mark) {
    const Spot spot = ui_spot(ui, box, SPOT_POINTER_ONLY);
    canvas_fill(ui_canvas(ui), box_inset(box, 2 * LINE_DOTS),
                spot.hovered ? THEME_RAISED : THEME_PANEL);
    canvas_label(ui_canvas(ui), box, ALIGN_CENTRE, spot.hovered ? THEME_TEXT : THEME_MUTED, mark);
    return spot.pressed;
}

static bool list_search(Builder *builder, Ui *ui, int32_t row) {
    const bool cleared =
        builder->search[0] != '\0' && list_mark(ui, box_text(0, row, UI_MARGIN, 2), "×");
    if (cleared) {
        builder->search[0] = '\0';
    }
    if (builder->wants_search || ui_control(ui, 'f') || ui_pad(ui, PAD_BACK)) {
        builder->wants_search = false;
        ui_focus_next(ui);
    }
    const FieldResult field = ui_field(ui, box_text(UI_MARGIN, row, SEARCH_COLUMNS, 2), "",
                                       builder->search, sizeof builder->search, "Search");
    ui_tip(ui, "Part of a card's name, or a word of its description.");
    builder->searching = field.focused;
    if (field.submitted && (builder->collection.count > 0 || field.changed)) {
        builder->page = 0;
        ui_focus(ui, grid_box(row + 2, 0));
    }
    return cleared || field.changed;
}

static void list_filters(Builder *builder, const App *app, Ui *ui, int32_t row) {
    const bool searched = list_search(builder, ui, row);
    const int32_t taken = SEARCH_COLUMNS + FILTER_COLUMNS;
    const bool filtered =
        ui_choice(ui, box_text(UI_MARGIN + SEARCH_COLUMNS, row, FILTER_COLUMNS, 2), "",
                  &builder->filter, filter_names, FILTER_COUNT);
    ui_tip(ui, "Which cards to show.");
    const bool sorted = ui_choice(ui, box_text(UI_MARGIN + taken, row, UI_WIDTH - taken, 2), "",
                                  &builder->sort, sort_names, SORT_COUNT);
    ui_tip(ui, "The order to show them in.");
    if (searched || filtered || sorted) {
        builder_refill(builder, app);
    }
}

static void list_page_arrows(Builder *builder, Ui *ui, Box grid) {
    const Box left = {0, grid.y, grid.x, grid.height};
    const Box right = box_moved(left, grid.x + grid.width, 0);
    turn_page(builder, list_mark(ui, right, "►") - list_mark(ui, left, "◄"));
    char page[32];
    (void)snprintf(page, sizeof page, "Page %d/%d", builder->page + 1, page_count(builder));
    ui_hint(ui, ui_device(ui) == DEVICE_POINTER ? "Wheel" : "PgDn", "Y", page);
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

void builder_list_collection(Builder *builder, App *app, Ui *ui, int32_t row, int32_t lines) {
    builder->page_cards = lines * GRID_COLUMNS;
    builder_scroll(builder, 0); // the window may have grown
    list_filters(builder, app, ui, row);
    const Box grid = {UI_MARGIN * TEXT_DOTS, (row + 2) * DOTS, GRID_COLUMNS * CARD_WIDTH,
                      lines * CARD_HEIGHT};
    if (page_count(builder) > 1) {
        list_page_arrows(builder, ui, grid);
    } else if (builder->collection.count == 0) {
        ui_label(ui, grid, ALIGN_CENTRE, THEME_MUTED, "Nothing found under \"%s\".",
                 filter_names[builder->filter]);
    }
    const int32_t page = builder->page;
    int32_t focused = NONE;
    for (int32_t i = 0; i < cards_on_page(builder); i++) {
        const Spot spot =
            list_card(builder, app, ui, grid_box(row + 2, i),
                      builder->collection.cards[page * builder->page_cards + i], true);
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
