#include "details.h"

#include <string.h>

#include "base/utf8.h"
#include "content/figures.h"
#include "gfx/paragraph.h"
#include "page_parts.h"
#include "view/card_face.h"

enum {
    GAP = DOTS / 4,
    DEMO_CELLS = 11, // which the scenes are written for
};

typedef struct {
    int32_t count;
    FigureLine lines[MAX_FIGURE_LINES + 1];
} FigureList;

// With its cost, which a relic may change too.
static FigureList list_figures(CardIn card) {
    FigureList sheet = {.lines[0].label = "Cost"};
    (void)snprintf(sheet.lines[0].value, sizeof sheet.lines[0].value, "%d",
                   (int)card.rules->cards[card.card].cost);
    sheet.count = 1 + card_figure_lines(card.rules, card.card, &sheet.lines[1]);
    return sheet;
}

// A label may come twice, as for an attack and for an ability. NULL for a line that is new.
static const char *value_before(const FigureList *before, const FigureList *now, int32_t line) {
    const char *label = now->lines[line].label;
    int32_t earlier = 0;
    for (int32_t i = 0; i < line; i++) {
        earlier += strcmp(now->lines[i].label, label) == 0;
    }
    for (int32_t i = 0; i < before->count; i++) {
        if (strcmp(before->lines[i].label, label) == 0 && earlier-- == 0) {
            return before->lines[i].value;
        }
    }
    return NULL;
}

typedef struct {
    Canvas *canvas; // NULL to measure
    Box box;
    int32_t size;
    Point at;
} Pen;

// In two columns where they fit.
static void write_figure(Pen *pen, const FigureLine *line, const char *was, bool changed) {
    const Message old =
        message_of("%s%s", changed && was != NULL ? was : "", changed && was != NULL ? " → " : "");
    const Message label = message_of("%s ", line->label);
    const char *const parts[] = {label.text, old.text, line->value};
    const Colour colours[] = {line->heading ? THEME_GOLD : THEME_MUTED, THEME_MUTED,
                              changed ? THEME_GOOD : THEME_TEXT};
    const int32_t letter = pen->size / 2;
    const int32_t width =
        (utf8_length(label.text) + utf8_length(old.text) + utf8_length(line->value)) * letter;
    if (pen->at.x > 0 && (line->heading || pen->at.x + width > pen->box.width)) {
        pen->at = (Point){0, pen->at.y + pen->size};
    }
    Point at = {pen->box.x + pen->at.x, pen->box.y + pen->at.y};
    for (int32_t i = 0;
         pen->canvas != NULL && pen->at.y + pen->size <= pen->box.height && i < COUNT_OF(parts);
         i++) {
        at.x += canvas_text_at(pen->canvas, at, ALIGN_LEFT, pen->size, colours[i], parts[i]).width;
    }
    const bool fills_row =
        (changed && pen->size == DOTS) || pen->at.x > 0 || width + letter > pen->box.width / 2;
    pen->at.x = fills_row ? pen->box.width : pen->box.width / 2;
}

// Returns whether all of them fit.
static bool write_figures(Pen pen, const FigureList *before, const FigureList *now) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = pass; i < now->count; i++) {
            const char *was = value_before(before, now, i);
            const bool changed = was == NULL || strcmp(was, now->lines[i].value) != 0;
            if (changed == (pass == 0)) {
                write_figure(&pen, &now->lines[i], was, changed);
            }
        }
    }
    return pen.at.y + pen.size <= pen.box.height;
}

bool details_draw_figures(Canvas *canvas, Box box, CardIn before, CardIn now) {
    const FigureList old = list_figures(before);
    const FigureList sheet = list_figures(now);
    const bool roomy = write_figures((Pen){.box = box, .size = DOTS}, &old, &sheet);
    const Box old_clip = canvas_clip(canvas, box);
    const bool fit = write_figures(
        (Pen){.canvas = canvas, .box = box, .size = roomy ? DOTS : SMALL_TEXT}, &old, &sheet);
    canvas_unclip(canvas, old_clip);
    return fit;
}

static void use_up(Box *box, int32_t height) {
    box->y += height;
    box->height -= height;
}

void details_draw_heading(Canvas *canvas, Box *box, Colour colour, const char *name,
                          Colour aside_colour, const char *aside) {
    Box line = {box->x, box->y, box->width, DOTS};
    line.width -= canvas_label_sized(canvas, line, ALIGN_RIGHT, DOTS, aside_colour, aside);
    canvas_label(canvas, line, ALIGN_LEFT, colour, name);
    use_up(box, DOTS + GAP);
}

void details_draw_text(Canvas *canvas, Box *box, int32_t size, Colour colour, const char *text) {
    const int32_t height = paragraph_draw_sized(canvas, *box, ALIGN_LEFT, size, colour, text);
    use_up(box, height > 0 ? height + GAP : 0);
}

// "Changed by Bone Powder, Echo Stone", or nothing.
static Message word_relics_on(const Expedition *book, const Run *run, int32_t place) {
    const BattleSide side = run_side(book, run);
    Message names = {{0}};
    for (int32_t i = 0; i < run->relic_count; i++) {
        const int32_t relic = side.relics[i];
        if (relic_changes_card(book->relics, relic, &side, place)) {
            names = message_of("%s%s%s", names.text, names.text[0] != '\0' ? ", " : "Changed by ",
                               book->relics->relics[relic].emblem.name);
        }
    }
    return names;
}

typedef struct {
    const Expedition *book;
    const Run *run;
    int32_t place; // in the run's deck
    int32_t plain; // of the content's rules
    CardIn held;
} CardStory;

// Returns whether all of it fits.
static bool tell_of_card(const CardStory *story, Canvas *canvas, Box box, int32_t size) {
    const Expedition *book = story->book;
    const Card *card = &story->held.rules->cards[story->held.card];
    details_draw_heading(canvas, &box, THEME_GOLD, card->name, THEME_ELIXIR,
                         message_of("%s%d elixir", card->echoes ? "+" : "", (int)card->cost).text);
    details_draw_text(canvas, &box, size, THEME_TEXT, book->rules->cards[story->plain].about);
    const int32_t index = relic_book_upgrade_for(book->relics, story->plain);
    if (story->run->cards[story->place].upgraded && index != NONE) {
        const Emblem *upgrade = &book->relics->upgrades[index].emblem;
        details_draw_text(canvas, &box, SMALL_TEXT, THEME_GOOD,
                          message_of("%s: %s", upgrade->name, upgrade->about).text);
    }
    details_draw_text(canvas, &box, SMALL_TEXT, THEME_WARNING,
                      word_relics_on(book, story->run, story->place).text);
    return details_draw_figures(canvas, box, (CardIn){book->rules, story->plain}, story->held);
}

static Box beside_demo(Box box, int32_t cells) {
    const int32_t indent = cells > 0 ? cells * DOTS + TEXT_DOTS : 0;
    return (Box){box.x + indent, box.y, box.width - indent, box.height};
}

// Its figures matter more than the size of its words, and then than its demonstration.
void details_draw_card(const Journey *journey, Canvas *canvas, Box box, const Run *run,
                       const Troops *troops, int32_t place) {
    static const struct {
        int32_t demo_cells, size;
    } fits[] = {{DEMO_CELLS, DOTS},
                {DEMO_CELLS, SMALL_TEXT},
                {DEMO_CELLS - 3, SMALL_TEXT},
                {0, SMALL_TEXT}};
    const CardStory story = {journey->book,
                             run,
                             place,
                             run_deck(journey->book, run).cards[place],
                             {troops->rules, troops->deck.cards[place]}};
    const Box old_clip = canvas_clip(canvas, (Box){0});
    int32_t fit = 0;
    while (fit < COUNT_OF(fits) - 1 &&
           !tell_of_card(&story, canvas, beside_demo(box, fits[fit].demo_cells), fits[fit].size)) {
        fit++;
    }
    canvas_unclip(canvas, old_clip);
    tell_of_card(&story, canvas, beside_demo(box, fits[fit].demo_cells), fits[fit].size);
    if (fits[fit].demo_cells == 0) {
        return;
    }
    const bool differs =
        run->cards[place].upgraded || word_relics_on(journey->book, run, place).text[0] != '\0';
    Box under = {box.x, box.y, fits[fit].demo_cells * DOTS, box.height};
    demo_draw(&journey->demo, journey->app, canvas,
              box_take_top(&under, box.height - (differs ? DOTS : 0)));
    if (differs) {
        canvas_label_sized(canvas, under, ALIGN_CENTRE, SMALL_TEXT, THEME_MUTED, "The plain card");
    }
}

void details_draw_relic(const Journey *journey, Canvas *canvas, Box box, int32_t relic) {
    const RelicBook *relics = journey->book->relics;
    const Note note = emblem_note(&relics->relics[relic].emblem, false);
    const BattleSide side = run_side(journey->book, journey->run);
    Box text = {box.x + 4 * DOTS, box.y, box.width - 4 * DOTS, box.height};
    note_draw_badge(canvas, (Box){box.x, box.y, 3 * DOTS, 3 * DOTS}, &note);
    details_draw_heading(canvas, &text, colour_legible(note.colour, THEME_BACKGROUND), note.name,
                         THEME_MUTED,
                         message_of("%s relic", rarity_name(relics->relics[relic].rarity)).text);
    details_draw_text(canvas, &text, DOTS, THEME_TEXT, note.text);
    use_up(&box, max_i32(text.y - box.y, 3 * DOTS) + DOTS / 2);

    int32_t count = 0;
    for (int32_t i = 0; i < side.deck.count; i++) {
        count += relic_changes_card(relics, relic, &side, i);
    }
    if (count == 0) {
        details_draw_text(canvas, &box, DOTS, THEME_MUTED,
                          relic_suits_side(relics, relic, &side)
                              ? "It works whichever cards you hold."
                              : "It does nothing for the cards that you hold now.");
        return;
    }
    details_draw_text(canvas, &box, DOTS, THEME_GOOD,
                      message_of("It changes %d of your cards", (int)count).text);
    box = (Box){DOTS, box.y, UI_WIDTH * TEXT_DOTS, 3 * DOTS};
    for (int32_t i = 0; i < side.deck.count; i++) {
        const bool changed = relic_changes_card(relics, relic, &side, i);
        const Box face = card_row_box(box, i, side.deck.count);
        card_draw_face(canvas, face, journey->troops.rules, journey->app->art,
                       journey->troops.deck.cards[i], (CardLook){.greyed = !changed});
        canvas_frame(canvas, face, 2 * LINE_DOTS, changed ? THEME_GOOD : COLOUR_NONE);
    }
}
