#include "console_panel.h"

#include <string.h>

#include "base/utf8.h"
#include "console/console.h"

enum {
    PANEL_ROWS = 14,
    SHOWN_ROWS = PANEL_ROWS - 3,
    ROW_COLUMNS = TEXT_COLUMNS - 2,
    KEPT_ROWS = 256,
    KEPT_LINES = 32,
    LINE_SIZE = 512,
};

typedef struct {
    Colour colour;
    char text[ROW_COLUMNS * UTF8_MAX_BYTES + 1];
} Row;

typedef struct {
    BattleDisplay *display;
    MatchAdopter *adopt;
    void *context;
    Console console;
    bool was_paused;
    bool skip_text; // the character of the key that opens the console

    char line[LINE_SIZE];
    int32_t row_count; // all so far; row n is at n % KEPT_ROWS
    int32_t scroll;    // rows back from the newest
    Row rows[KEPT_ROWS];
    int32_t line_count;
    int32_t recalled; // lines back from the newest
    char lines[KEPT_LINES][LINE_SIZE];
} Panel;

static void print(Panel *panel, Colour colour, const char *text) {
    while (*text != '\0') {
        const char *start = text;
        const char *pause = NULL; // the last place in this row where a break looks natural
        for (int32_t column = 0; column < ROW_COLUMNS && *text != '\0'; column++) {
            const uint32_t character = utf8_next(&text);
            pause = character == ' ' || character == ',' ? text : pause;
        }
        text = *text != '\0' && pause != NULL ? pause : text;
        Row *row = &panel->rows[panel->row_count++ % KEPT_ROWS];
        row->colour = colour;
        utf8_copy_clean_bytes(row->text, sizeof row->text, start, (size_t)(text - start));
    }
    panel->scroll = 0;
}

// Short ones share a row, so that the whole list fits the panel.
static void print_usage(Panel *panel) {
    for (int32_t i = 0; console_usage(i) != NULL;) {
        Text row = {0};
        text_add(&row, console_usage(i++));
        while (console_usage(i) != NULL && row.size + 3 + strlen(console_usage(i)) <= ROW_COLUMNS) {
            text_format(&row, " / %s", console_usage(i++));
        }
        print(panel, THEME_MUTED, text_string(&row));
        text_free(&row);
    }
}

static void close_panel(App *app, const Panel *panel) {
    match_pause(panel->display->match, panel->was_paused);
    panel->display->silent = false;
    app_pop(app);
}

// Frees the answer.
static void show_answer(App *app, Panel *panel, Json *answer) {
    const Console *console = &panel->console;
    const char *text = text_string(&answer->text);
    print(panel, text_starts_with(text, "{\"ok\":true") ? THEME_GOOD : THEME_BAD, text);
    json_free(answer);
    bool stays = !console->quit;
    if (console->match != panel->display->match) {
        stays = panel->adopt(panel->context, console->match);
        match_pause(panel->display->match, true);
        panel->display->silent = true;
    }
    if (!stays) {
        close_panel(app, panel);
    }
}

static bool work(void *context) {
    Panel *panel = context;
    return console_work(&panel->console);
}

static Percent progress(const void *context) {
    const Panel *panel = context;
    return console_progress(&panel->console);
}

static void finish(App *app, void *context) {
    Panel *panel = context;
    Json answer = {0};
    console_finish(&panel->console, &answer);
    show_answer(app, panel, &answer);
}

static void cancelled(App *app, void *context) {
    (void)app;
    print(context, THEME_MUTED, "Cancelled.");
}

static void drop_job(void *context) {
    Panel *panel = context;
    console_cancel(&panel->console);
}

static void run(App *app, Panel *panel, const char *line) {
    if (text_equal_ignoring_case(line, "help")) {
        print_usage(panel);
        return;
    }
    panel->console =
        (Console){.content = app->content, .match = panel->display->match, .shows_hands = true};
    Json answer = {0};
    console_start(&panel->console, line, &answer);
    if (panel->console.job.busy) {
        wait_for(app, &(Task){"Running", panel, work, progress, finish, cancelled, drop_job});
    } else {
        show_answer(app, panel, &answer);
    }
}

static void submit(App *app, Panel *panel) {
    char *line = panel->lines[panel->line_count++ % KEPT_LINES];
    memcpy(line, panel->line, LINE_SIZE);
    panel->line[0] = '\0';
    panel->recalled = 0;
    print(panel, THEME_TEXT, line);
    run(app, panel, line);
}

static void recall(Panel *panel, int32_t step) {
    panel->recalled = clamp_i32(panel->recalled + step, 0, min_i32(panel->line_count, KEPT_LINES));
    if (panel->recalled == 0) {
        panel->line[0] = '\0';
    } else {
        memcpy(panel->line, panel->lines[(panel->line_count - panel->recalled) % KEPT_LINES],
               LINE_SIZE);
    }
}

static void scroll(Panel *panel, int32_t rows) {
    const int32_t most = max_i32(min_i32(panel->row_count, KEPT_ROWS) - SHOWN_ROWS, 0);
    panel->scroll = clamp_i32(panel->scroll + rows, 0, most);
}

static bool handle(App *app, void *state, const InputEvent *event) {
    Panel *panel = state;
    if (event->kind == INPUT_WHEEL) {
        scroll(panel, -3 * event->steps);
    }
    if (event->kind != INPUT_KEY_DOWN) {
        return event->kind == INPUT_TEXT && panel->skip_text;
    }
    panel->skip_text = bindings_action(&app->bindings, event).action == ACTION_CONSOLE;
    if ((panel->skip_text && !event->repeat) || input_is_key(event, KEY_ESCAPE)) {
        close_panel(app, panel);
    } else if (event->key == KEY_UP || event->key == KEY_DOWN) {
        recall(panel, event->key == KEY_UP ? 1 : -1);
    } else if (event->key == KEY_PAGE_UP || event->key == KEY_PAGE_DOWN) {
        scroll(panel, event->key == KEY_PAGE_UP ? SHOWN_ROWS : -SHOWN_ROWS);
    } else {
        return false;
    }
    return true;
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const Panel *panel = state;
    canvas_fill(canvas, box_cells(0, 0, CANVAS_COLUMNS, PANEL_ROWS),
                colour_fade(THEME_BACKGROUND, 92));
    canvas_fill(canvas, (Box){0, PANEL_ROWS * DOTS, CANVAS_WIDTH, LINE_DOTS}, THEME_GOLD);
    for (int32_t i = 0; i < SHOWN_ROWS; i++) {
        const int32_t index = panel->row_count - panel->scroll - SHOWN_ROWS + i;
        if (index >= 0) {
            const Row *row = &panel->rows[index % KEPT_ROWS];
            canvas_text(canvas, 1, i + 1, row->colour, row->text);
        }
    }
}

static void widgets(App *app, void *state, Ui *ui) {
    Panel *panel = state;
    const FieldResult field = ui_field(ui, box_text(0, PANEL_ROWS - 2, TEXT_COLUMNS - 9, 2), "",
                                       panel->line, sizeof panel->line, "put red CARD X Y");
    if (field.submitted && panel->line[0] != '\0') {
        submit(app, panel);
    }
    if (ui_button(ui, box_text(TEXT_COLUMNS - 9, PANEL_ROWS - 2, 9, 2), "Close") || ui_back(ui)) {
        close_panel(app, panel);
    }
}

static const Screen panel_screen = {
    .name = "console",
    .state_size = sizeof(Panel),
    .overlay = true,
    .shows_match = true,
    .event = handle,
    .draw = draw,
    .widgets = widgets,
};

void console_panel_open(BattleDisplay *display, MatchAdopter *adopt, void *context) {
    Panel *panel = app_push(display->app, &panel_screen);
    if (panel == NULL) {
        return;
    }
    panel->display = display;
    panel->adopt = adopt;
    panel->context = context;
    panel->was_paused = match_is_paused(display->match);
    panel->skip_text = true;
    match_pause(display->match, true);
    display->silent = true;
    print(panel, THEME_MUTED, "The match waits. Type help for the commands.");
}
