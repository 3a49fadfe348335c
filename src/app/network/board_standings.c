// The standings of a round robin, with who beat whom, and of winner stays, with who is next.
#include "board.h"

enum {
    WIDEST = 34 * DOTS,
    FIGURE_COLUMNS = 3,
    POINTS_COLUMNS = 4,
    TURN_COLUMNS = 13,
    PAD = DOTS / 8,
};

typedef struct {
    Canvas *canvas;
    const Tournament *tournament;
    Standing standings[MAX_ENTRANTS];
    int32_t places[MAX_ENTRANTS]; // by entrant
    int32_t line, text;
    int32_t cell; // the width of one result
    Box results;  // of the first line
} StandingsSheet;

// Cuts so many of its characters off the right of `line`.
static Box take_right(const StandingsSheet *sheet, Box *line, int32_t columns) {
    line->width -= columns * sheet->text / 2;
    return (Box){line->x + line->width, line->y, columns * sheet->text / 2, line->height};
}

static void draw_cells(const StandingsSheet *sheet, Box *line, const Message cells[4],
                       Colour colour) {
    canvas_label_sized(sheet->canvas, take_right(sheet, line, POINTS_COLUMNS), ALIGN_RIGHT,
                       sheet->text, colour, cells[3].text);
    for (int32_t i = 2; i >= 0; i--) {
        canvas_label_sized(sheet->canvas, take_right(sheet, line, FIGURE_COLUMNS), ALIGN_RIGHT,
                           sheet->text, THEME_MUTED, cells[i].text);
    }
}

static void draw_line(const StandingsSheet *sheet, int32_t place, Box line) {
    const Standing *standing = &sheet->standings[place];
    const Entrant *entrant = &sheet->tournament->entrants[standing->entrant];
    const bool leads = place == 0 && standing->points > 0;
    const Colour colour = entrant->withdrawn ? THEME_DISABLED : leads ? THEME_GOLD : THEME_TEXT;
    const Message cells[] = {
        message_of("%d", (int)standing->wins), message_of("%d", (int)standing->draws),
        message_of("%d", (int)standing->losses), message_of("%d", (int)standing->points)};
    const Box rank = {line.x + PAD, line.y, sheet->text, line.height};
    line.width -= PAD;
    draw_cells(sheet, &line, cells, colour);
    if (leads) {
        board_draw_crown(sheet->canvas, rank, THEME_GOLD);
    } else {
        canvas_label_sized(sheet->canvas, rank, ALIGN_RIGHT, sheet->text, THEME_MUTED,
                           message_of("%d", (int)place + 1).text);
    }
    const int32_t left = rank.x + rank.width + sheet->text / 2;
    board_draw_name(sheet->canvas, (Box){left, line.y, sheet->results.x - PAD - left, line.height},
                    ALIGN_LEFT, sheet->text, colour, board_entrant_name(entrant).text);
}

// A letter where there is room. The height of a bar tells them apart too, without their colours.
static void draw_result(const StandingsSheet *sheet, const Pairing *pairing, Side side) {
    const int32_t entrant = pairing->entrants[side];
    const int32_t column = sheet->places[pairing->entrants[side_other(side)]];
    const Box cell = box_inset((Box){sheet->results.x + column * sheet->cell,
                                     sheet->results.y + sheet->places[entrant] * sheet->line,
                                     sheet->cell, sheet->line},
                               LINE_DOTS);
    canvas_fill(sheet->canvas, cell, colour_fade(THEME_BORDER, 25));
    if (pairing->stage != PAIRING_DONE) {
        if (pairing->stage == PAIRING_CALLED && sheet->tournament->stage == TOURNAMENT_RUNNING) {
            canvas_frame(sheet->canvas, cell, LINE_DOTS, THEME_GOLD);
        }
        return;
    }
    static const struct {
        const char *letter;
        Colour colour;
    } looks[] = {{"L", THEME_BAD}, {"D", THEME_MUTED}, {"W", THEME_GOOD}};
    const bool drawn = pairing->winner == NONE && pairing->settled_by != SETTLED_BY_WALKOVER;
    const int32_t points = pairing->winner == entrant ? 2 : drawn ? 1 : 0;
    if (cell.width >= TINY_TEXT / 2 + PAD) {
        canvas_fill(sheet->canvas, cell, colour_fade(looks[points].colour, 22));
        canvas_label_sized(sheet->canvas, cell, ALIGN_CENTRE, board_text_height(cell.width),
                           looks[points].colour, looks[points].letter);
    } else {
        const int32_t height = cell.height * (1 + 2 * points) / 5;
        canvas_fill(sheet->canvas, (Box){cell.x, cell.y + cell.height - height, cell.width, height},
                    looks[points].colour);
    }
}

static void draw_results(const StandingsSheet *sheet, Box header) {
    const Tournament *tournament = sheet->tournament;
    for (int32_t i = 0; i < tournament->entrant_count && sheet->cell >= TINY_TEXT; i++) {
        canvas_label_sized(
            sheet->canvas,
            (Box){sheet->results.x + i * sheet->cell, header.y, sheet->cell, header.height},
            ALIGN_CENTRE, TINY_TEXT, THEME_DISABLED, message_of("%d", (int)i + 1).text);
    }
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        draw_result(sheet, &tournament->pairings[i], SIDE_BLUE);
        draw_result(sheet, &tournament->pairings[i], SIDE_RED);
    }
}

static void draw_turns(const StandingsSheet *sheet) {
    const Tournament *tournament = sheet->tournament;
    for (int32_t i = 0; i < tournament->entrant_count; i++) {
        const int32_t entrant = tournament->line[i];
        const int32_t ahead = i - SIDE_COUNT;
        Message turn = ahead == 0 ? message_of("Next") : message_of("%d ahead", (int)ahead);
        if (tournament->entrants[entrant].withdrawn) {
            turn = message_of("Has left");
        } else if (ahead < 0) {
            turn = message_of("%s", i == 0 ? "Has the table" : "Challenges");
        } else if (tournament->pairing_count + ahead >= winner_stays_length(tournament)) {
            continue;
        }
        canvas_label_sized(
            sheet->canvas, box_moved(sheet->results, 0, sheet->places[entrant] * sheet->line),
            ALIGN_LEFT, sheet->text, ahead < 0 ? THEME_GOOD : THEME_MUTED, turn.text);
    }
}

void board_draw_standings(Canvas *canvas, Box box, const RoomView *view, ViewOptions options) {
    const Tournament *tournament = &view->tournament;
    const int32_t count = tournament->entrant_count;
    const bool is_round_robin = tournament->format == FORMAT_ROUND_ROBIN;
    box = box_around(box_centre(box), min_i32(box.width, WIDEST), box.height);
    StandingsSheet sheet = {.canvas = canvas, .tournament = tournament};
    sheet.line = box.height / (count + 1);
    sheet.text = board_text_height(sheet.line);
    sheet.cell = min_i32(box.width * 3 / 8 / count / LINE_DOTS * LINE_DOTS, sheet.line);
    tournament_standings(tournament, sheet.standings);

    const Message titles[] = {{"W"}, {"D"}, {"L"}, {"Pts"}};
    Box header = {box.x, box.y, box.width - PAD, sheet.line};
    draw_cells(&sheet, &header, titles, THEME_MUTED);
    const int32_t width = is_round_robin ? count * sheet.cell : TURN_COLUMNS * sheet.text / 2;
    sheet.results = (Box){header.x + header.width - width, box.y + sheet.line, width, sheet.line};
    for (int32_t place = 0; place < count; place++) {
        const Box line = {box.x, box.y + (place + 1) * sheet.line, box.width, sheet.line};
        const int32_t entrant = sheet.standings[place].entrant;
        sheet.places[entrant] = place;
        canvas_fill(canvas, line, place % 2 == 0 ? THEME_PANEL : THEME_BACKGROUND);
        if (entrant == room_view_entrant(view)) {
            canvas_fill(canvas, line, colour_fade(theme_team(true, options.colour_blind).body, 45));
        }
        draw_line(&sheet, place, line);
    }
    if (is_round_robin) {
        draw_results(&sheet, header);
    } else if (tournament->stage == TOURNAMENT_RUNNING) {
        draw_turns(&sheet);
    }
}
