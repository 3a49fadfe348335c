// The list of puzzles.
#include <stdlib.h>

#include "app/openers.h"
#include "puzzle_battle.h"

enum {
    LIST_ROWS = 13,
    BRIEF_ROW = UI_PAGE_TOP + 1 + LIST_ROWS + 1,
    START_ROW = 32,
};

typedef struct {
    Campaign *campaign;
    ListState list;
} PuzzleList;

static void leave(App *app, void *state) {
    (void)app;
    free(((PuzzleList *)state)->campaign);
}

static void draw_row(const App *app, Ui *ui, Box row, const Puzzle *puzzle, int32_t index) {
    const bool solved = puzzle_is_solved(app, puzzle);
    const Box text = {row.x + TEXT_DOTS, row.y, row.width - 2 * TEXT_DOTS, row.height};
    ui_label(ui, text, ALIGN_LEFT, THEME_TEXT, "%2d  %s", index + 1, puzzle->name);
    ui_label(ui, (Box){text.x, text.y, text.width - 12 * TEXT_DOTS, text.height}, ALIGN_RIGHT,
             THEME_ELIXIR, "%d elixir", puzzle->elixir);
    ui_label(ui, text, ALIGN_RIGHT, THEME_GOLD, "%s", solved ? "♦ Solved" : "");
}

static void draw_brief(const App *app, Ui *ui, const Puzzle *puzzle) {
    Deck push = {0};
    for (int32_t i = 0; i < puzzle->push.count && push.count < MAX_DECK; i++) {
        push.cards[push.count++] = puzzle->push.items[i].card;
    }
    char goal[TITLE_SIZE];
    puzzle_word_goal(puzzle, goal);
    ui_paragraph(ui, box_text(UI_MARGIN, BRIEF_ROW, UI_WIDTH, 2), ALIGN_CENTRE, THEME_TEXT,
                 puzzle->about);
    ui_label(ui, box_text(UI_MARGIN, BRIEF_ROW + 2, UI_WIDTH, 1), ALIGN_CENTRE, THEME_GOLD, "%s",
             goal);
    ui_heading(ui, box_text(UI_MARGIN, BRIEF_ROW + 4, UI_WIDTH, 1), "Stop");
    campaign_draw_cards(app, ui_canvas(ui), box_text(UI_MARGIN, BRIEF_ROW + 5, UI_WIDTH, 3), &push);
    ui_heading(ui, box_text(UI_MARGIN, BRIEF_ROW + 9, UI_WIDTH, 1), "With");
    campaign_draw_cards(app, ui_canvas(ui), box_text(UI_MARGIN, BRIEF_ROW + 10, UI_WIDTH, 3),
                        &puzzle->hand);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    PuzzleList *page = state;
    const Campaign *campaign = page->campaign;
    if (ui_page(ui, "Puzzles")) {
        app_pop(app);
    }
    int32_t solved = 0;
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        solved += puzzle_is_solved(app, &campaign->puzzles[i]);
    }
    ui_label(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 1), ALIGN_RIGHT, THEME_MUTED,
             "%d of %d solved", solved, campaign->puzzle_count);
    const ListResult list = ui_list(ui, box_text(UI_MARGIN, UI_PAGE_TOP + 1, UI_WIDTH, LIST_ROWS),
                                    &page->list, campaign->puzzle_count, 1);
    for (int32_t i = list.first; i < list.end; i++) {
        draw_row(app, ui, ui_list_row(&list, i), &campaign->puzzles[i], i);
    }
    draw_brief(app, ui, &campaign->puzzles[page->list.selected]);
    const bool pressed = ui_button_as(ui, box_text(14, START_ROW, 28, 3), "Try it", BUTTON_PRIMARY);
    ui_tip(ui, "The clock waits until you press Start or play a card. No more elixir comes.");
    if (pressed || list.activated || ui_pad(ui, PAD_START)) {
        puzzle_battle_open(app, campaign, &page->list.selected, false);
    }
}

void puzzles_open(App *app) {
    static const Screen screen = {.name = "puzzles",
                                  .state_size = sizeof(PuzzleList),
                                  .leave = leave,
                                  .widgets = list_widgets};
    Campaign *campaign = campaign_open(app);
    if (campaign != NULL && campaign->puzzle_count == 0) {
        app_toast(app, TOAST_INFO, "This data has no puzzles.");
    }
    PuzzleList *page =
        campaign != NULL && campaign->puzzle_count > 0 ? app_push(app, &screen) : NULL;
    if (page == NULL) {
        free(campaign);
        return;
    }
    page->campaign = campaign;
    for (int32_t i = campaign->puzzle_count - 1; i >= 0; i--) {
        page->list.selected =
            puzzle_is_solved(app, &campaign->puzzles[i]) ? page->list.selected : i;
    }
}
