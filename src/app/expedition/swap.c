// Which held card makes way for a new one. Nothing is taken until its button is pressed.
#include "app/sentence.h"
#include "details.h"
#include "gfx/paragraph.h"
#include "kit.h"
#include "page_parts.h"
#include "preview.h"
#include "strip.h"
#include "view/card_face.h"

enum {
    NEW_ROW = 3,
    HELD_ROW = 9,
    DETAILS_ROW = HELD_ROW + 2 * FACE_ROWS + 1,
    OUTCOME_ROW = 28,
};

typedef struct {
    Journey *journey;
    int32_t offer;
    int32_t shown;
    int32_t chosen; // or NONE
    Preview preview;
} Swap;

static void leave(App *app, void *state) {
    (void)app;
    preview_release(&((Swap *)state)->preview);
}

static void update(App *app, void *state) {
    const Swap *page = state;
    Journey *journey = page->journey;
    demo_update(&journey->demo, app, run_deck(journey->book, journey->run).cards[page->shown]);
}

static int32_t new_card(const Swap *page) {
    return rules_find_card(page->journey->book->rules, page->journey->run->offers[page->offer].id);
}

// What the deck would lose with that card: its upgrade, or its only answer to something.
static Message word_loss(const Swap *page) {
    const Journey *journey = page->journey;
    const char *before[MAX_DECK_WARNINGS];
    const char *after[MAX_DECK_WARNINGS];
    const Deck deck = run_deck(journey->book, journey->run);
    const Deck swapped = run_deck(journey->book, &page->preview.run);
    const int32_t had = deck_warnings(journey->book->rules, &deck, before);
    const int32_t has = deck_warnings(journey->book->rules, &swapped, after);
    const Troops *troops = &journey->troops;
    Message loss =
        message_of("%s", card_is_upgraded(&troops->rules->cards[troops->deck.cards[page->shown]])
                             ? "Its upgrade goes with it. "
                             : "");
    for (int32_t i = 0; i < has; i++) {
        bool is_new = true;
        for (int32_t n = 0; n < had; n++) {
            is_new = is_new && before[n] != after[i];
        }
        loss = is_new ? message_of("%s%s. ", loss.text, after[i]) : loss;
    }
    return loss;
}

static void draw_outcome(const Swap *page, Canvas *canvas) {
    const Troops *now = &page->journey->troops;
    const Troops *then = &page->preview.troops;
    const int32_t before = deck_average_cost(now->rules, &now->deck);
    const int32_t after = deck_average_cost(then->rules, &then->deck);
    const Box line = box_moved(box_text(UI_MARGIN, OUTCOME_ROW, UI_WIDTH, 1), 0, DOTS / 4);
    canvas_label(canvas, line, ALIGN_CENTRE, THEME_ELIXIR,
                 message_of("Average cost %d.%d → %d.%d", (int)before / 10, (int)before % 10,
                            (int)after / 10, (int)after % 10)
                     .text);
    paragraph_draw_sized(canvas, (Box){line.x, line.y + DOTS, line.width, 2 * SMALL_TEXT},
                         ALIGN_CENTRE, SMALL_TEXT, THEME_WARNING, word_loss(page).text);
}

static void draw_newcomer(const Swap *page, Canvas *canvas) {
    const Journey *journey = page->journey;
    const Preview *preview = &page->preview;
    const OfferWords words =
        offer_words(journey->book, journey->run, &journey->run->offers[page->offer]);
    const CardIn card = preview->possible ? (CardIn){preview->troops.rules,
                                                     preview->troops.deck.cards[preview->place]}
                                          : (CardIn){journey->book->rules, new_card(page)};
    Box text = box_moved(box_text(16, NEW_ROW, UI_WIDTH - 14, FACE_ROWS), 0, -DOTS / 4);
    text.height += DOTS / 2;
    card_draw_face(canvas,
                   box_inset(box_text(UI_MARGIN, NEW_ROW, UI_WIDTH / 4, FACE_ROWS), 2 * LINE_DOTS),
                   card.rules, journey->app->art, card.card, (CardLook){0});
    details_draw_heading(canvas, &text, THEME_GOOD, message_of("New: %s", words.name.text).text,
                         THEME_MUTED, "");
    details_draw_text(
        canvas, &text,
        paragraph_height(words.about.text, text.width, DOTS) <= text.height ? DOTS : SMALL_TEXT,
        THEME_TEXT, words.about.text);
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    Swap *page = state;
    const Journey *journey = page->journey;
    preview_make(&page->preview, journey, page->offer, page->shown);
    draw_newcomer(page, canvas);
    details_draw_card(
        journey, canvas,
        box_moved(box_text(UI_MARGIN, DETAILS_ROW, UI_WIDTH, OUTCOME_ROW - DETAILS_ROW), 0,
                  -DOTS / 4),
        journey->run, &journey->troops, page->shown);
    if (page->preview.possible) {
        draw_outcome(page, canvas);
    }
}

static void list_held(Swap *page, Ui *ui) {
    const Journey *journey = page->journey;
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    page->shown = page->chosen != NONE ? page->chosen : page->shown;
    for (int32_t i = 0; i < journey->troops.deck.count; i++) {
        const Box box = deck_grid_box(HELD_ROW, i);
        const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
        page->chosen = spot.pressed ? i : page->chosen;
        page->shown = spot.focused && (spot.hovered || !pointing) ? i : page->shown;
        if (spot.pressed && !pointing) {
            ui_focus(ui, wide_button(foot_buttons()));
        }
        const Box face = box_inset(box, 2 * LINE_DOTS);
        card_draw_face(
            ui_canvas(ui), face, journey->troops.rules, journey->app->art,
            journey->troops.deck.cards[i],
            (CardLook){.selected = spot.lit && !pointing,
                       .hovered = spot.hovered,
                       .greyed = i == page->chosen ||
                                 run_refusal(journey->book, journey->run, page->offer, i) != NULL});
        if (i == page->chosen) {
            canvas_glyph(ui_canvas(ui), box_around(box_centre(face), 2 * DOTS, 2 * DOTS),
                         CROSS_GLYPH, THEME_BAD);
        }
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Swap *page = state;
    Journey *journey = page->journey;
    journey_list_title(journey, ui, "Make room");
    ui_heading(ui, box_moved(box_text(UI_MARGIN, HELD_ROW - 1, UI_WIDTH, 1), 0, -DOTS / 4),
               "Which card do you give up for it?");
    list_held(page, ui);
    if (page->preview.possible) {
        kit_draw_report(journey, ui, "After the swap", &page->preview.troops);
    }
    const char *refusal = page->chosen == NONE
                              ? "Choose one above"
                              : run_refusal(journey->book, journey->run, page->offer, page->chosen);
    const Card *given =
        &journey->troops.rules->cards[journey->troops.deck.cards[max_i32(page->chosen, 0)]];
    const Message label = refusal != NULL
                              ? sentence_of(refusal)
                              : message_of("Swap %s for %s", given->name,
                                           offer_words(journey->book, journey->run,
                                                       &journey->run->offers[page->offer])
                                               .name.text);
    if (ui_button_as(ui, wide_button(foot_buttons()), label.text,
                     refusal == NULL ? BUTTON_PRIMARY : BUTTON_DISABLED) &&
        journey_take(journey, page->offer, page->chosen)) {
        app_pop(app);
    }
    if (ui_button(ui, side_button(foot_buttons()), "Think again")) {
        app_pop(app);
    }
    strip_list(journey, ui);
}

void swap_push(Journey *journey, int32_t offer) {
    static const Screen screen = {.name = "swap",
                                  .state_size = sizeof(Swap),
                                  .leave = leave,
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    Swap *page = app_push(journey->app, &screen);
    if (page != NULL) {
        page->journey = journey;
        page->offer = offer;
        page->chosen = NONE;
    }
}
