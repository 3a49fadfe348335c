// The widgets, worked by each of the three devices on one page that has them all.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas_rig.h"
#include "gfx/paragraph.h"
#include "gfx/toast.h"
#include "gfx/ui_host.h"
#include "support/testing.h"

enum {
    ITEMS = 5000
};

typedef struct {
    Canvas canvas;
    UiShared shared;
    Ui *ui;
    char clipboard[CLIPBOARD_SIZE];

    int32_t presses, disabled_presses, backs, submissions, activations;
    bool toggle;
    int32_t slider, choice;
    char text[12];
    ListState list;
    bool asking;
    Answer answer;
} Page;

static Box row(int32_t number) {
    return box_text(2, 3 + 2 * number, 52, 2);
}

static Box list_box(void) {
    return box_text(2, 15, 52, 10);
}

static void list_page(Page *page) {
    static const char *const choices[] = {"one", "two", "three"};
    Ui *ui = page->ui;
    page->backs += ui_page(ui, "Test");
    page->presses += ui_button(ui, row(0), "Press");
    ui_tip(ui, "A tip about pressing");
    page->disabled_presses += ui_button_as(ui, row(1), "Never", BUTTON_DISABLED);
    ui_toggle(ui, row(2), "Toggle", &page->toggle);
    ui_slider(ui, row(3), "Slider", &page->slider, 0, 100, 5);
    ui_choice(ui, row(4), "Choice", &page->choice, choices, 3);
    page->submissions += ui_field(ui, row(5), "Field", page->text, sizeof page->text, "").submitted;
    page->activations += ui_list(ui, list_box(), &page->list, ITEMS, 1).activated;
    if (page->asking) {
        page->answer = ui_ask(ui, "Sure?", "Really?", "Yes", "No");
        page->asking = page->answer == ANSWER_NONE;
    }
}

static void pass(Page *page, const InputEvent *event) {
    canvas_clear(&page->canvas, THEME_BACKGROUND);
    ui_begin(page->ui, event);
    list_page(page);
    ui_end(page->ui);
}

static void send(Page *page, InputEvent event) {
    ui_notice(&page->shared, &event);
    pass(page, &event);
    pass(page, NULL);
}

static void key(Page *page, Key pressed, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        send(page, (InputEvent){.kind = INPUT_KEY_DOWN, .key = pressed});
    }
}

static void pad(Page *page, PadButton button, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        send(page, (InputEvent){.kind = INPUT_PAD_DOWN, .button = button});
    }
}

static void drag(Page *page, Point from, Point to) {
    send(page, (InputEvent){.kind = INPUT_POINTER_DOWN, .at = from});
    send(page, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = to});
    send(page, (InputEvent){.kind = INPUT_POINTER_UP, .at = to});
}

static void click(Page *page, Box box) {
    drag(page, box_centre(box), box_centre(box));
}

static void type(Page *page, const char *text) {
    send(page, (InputEvent){.kind = INPUT_TEXT, .text = text});
}

static void control(Page *page, char letter) {
    send(page,
         (InputEvent){.kind = INPUT_KEY_DOWN, .key = KEY_Z, .control = true, .shortcut = letter});
}

static void get_clipboard(void *context, char text[CLIPBOARD_SIZE]) {
    memcpy(text, context, CLIPBOARD_SIZE);
}

static void set_clipboard(void *context, const char *text) {
    snprintf(context, CLIPBOARD_SIZE, "%s", text);
}

static int open_page(void **fixture) {
    Page *page = calloc(1, sizeof *page);
    assert_non_null(page);
    page->shared = (UiShared){.canvas = &page->canvas,
                              .clipboard = {get_clipboard, set_clipboard, page->clipboard}};
    page->ui = ui_create(&page->shared);
    pass(page, NULL);
    *fixture = page;
    return 0;
}

static int close_page(void **fixture) {
    Page *page = *fixture;
    ui_destroy(page->ui);
    free(page);
    return 0;
}

static void the_keyboard_alone_works_every_widget(void **fixture) {
    Page *page = *fixture;
    key(page, KEY_ENTER, 1);
    assert_true(canvas_shows(&page->canvas, "A tip about pressing"));
    key(page, KEY_DOWN, 1);
    key(page, KEY_ENTER, 1);
    key(page, KEY_TAB, 1);
    key(page, KEY_SPACE, 1);
    key(page, KEY_DOWN, 1);
    key(page, KEY_RIGHT, 3);
    key(page, KEY_DOWN, 1);
    key(page, KEY_LEFT, 1);
    key(page, KEY_DOWN, 1);
    type(page, "hi");
    key(page, KEY_ENTER, 1);
    key(page, KEY_DOWN, 4);
    key(page, KEY_ENTER, 1);
    key(page, KEY_ESCAPE, 1);
    const int32_t got[] = {page->presses,       page->disabled_presses, page->toggle,
                           page->slider,        page->choice,           page->submissions,
                           page->list.selected, page->activations,      page->backs};
    const int32_t wanted[] = {1, 0, 1, 15, 2, 1, 3, 1, 1};
    assert_memory_equal(got, wanted, sizeof wanted);
    assert_string_equal(page->text, "hi");
}

static void a_controller_alone_types_on_the_screens_keyboard(void **fixture) {
    Page *page = *fixture;
    pad(page, PAD_DOWN, 5);
    pad(page, PAD_A, 2); // opens it, and presses "1"
    pad(page, PAD_DOWN, 1);
    pad(page, PAD_RIGHT, 1);
    pad(page, PAD_A, 2);
    pad(page, PAD_X, 1);
    pad(page, PAD_LEFT_SHOULDER, 1);
    pad(page, PAD_A, 1);
    pad(page, PAD_START, 1);
    assert_string_equal(page->text, "1wW");
    assert_int_equal(page->submissions, 1);

    pad(page, PAD_A, 2);
    pad(page, PAD_B, 1);
    assert_string_equal(page->text, "1wW");
    assert_int_equal(page->backs, 0);
}

static void a_mouse_alone_pastes_through_the_screens_keyboard(void **fixture) {
    Page *page = *fixture;
    set_clipboard(page->clipboard, " 10.0.0.7\r\n");
    click(page, box_text(50, 13, 3, 2));
    assert_true(canvas_shows(&page->canvas, "Paste"));
    click(page, box_text(4, 25, 12, 2));
    click(page, box_text(40, 25, 12, 2));
    assert_string_equal(page->text, "10.0.0.7");
}

static void a_click_counts_only_where_it_began_and_ended(void **fixture) {
    Page *page = *fixture;
    drag(page, box_centre(row(0)), box_centre(row(2)));
    drag(page, box_centre(row(2)), box_centre(row(0)));
    assert_int_equal(page->presses, 0);
    assert_false(page->toggle);
    send(page, (InputEvent){.kind = INPUT_POINTER_DOWN, .at = box_centre(row(0))});
    send(page, (InputEvent){.kind = INPUT_FOCUS_LOST});
    send(page, (InputEvent){.kind = INPUT_POINTER_UP, .at = box_centre(row(0))});
    assert_int_equal(page->presses, 0);
    click(page, row(0));
    assert_int_equal(page->presses, 1);
}

static void a_held_enter_presses_once(void **fixture) {
    Page *page = *fixture;
    key(page, KEY_ENTER, 1);
    send(page, (InputEvent){.kind = INPUT_KEY_DOWN, .key = KEY_ENTER, .repeat = true});
    assert_int_equal(page->presses, 1);
}

static void a_slider_follows_a_drag_past_either_end(void **fixture) {
    Page *page = *fixture;
    drag(page, box_centre(row(3)), (Point){CANVAS_WIDTH + 500, 0});
    assert_int_equal(page->slider, 100);
    click(page, box_text(3, 9, 6, 2)); // its label
    assert_int_equal(page->slider, 100);
    drag(page, box_centre(row(3)), (Point){-500, 0});
    assert_int_equal(page->slider, 0);
}

static void a_field_edits_whole_characters_and_keeps_to_its_size(void **fixture) {
    Page *page = *fixture;
    click(page, row(5));
    type(page, "Zoëλ");
    key(page, KEY_LEFT, 1);
    key(page, KEY_BACKSPACE, 1);
    assert_string_equal(page->text, "Zoλ");
    type(page, "ЖЖЖЖЖ");
    assert_string_equal(page->text, "ZoЖЖЖλ");
    control(page, 'c');
    control(page, 'a');
    type(page, "%n");
    assert_string_equal(page->text, "%n");
    control(page, 'v');
    assert_string_equal(page->text, "%nZoЖЖЖ");
}

static void a_field_warns_of_characters_that_cannot_be_drawn(void **fixture) {
    Page *page = *fixture;
    click(page, row(5));
    type(page, "ëλЖ");
    assert_false(canvas_shows(&page->canvas, "empty boxes."));
    type(page, "龍");
    assert_string_equal(page->text, "ëλЖ龍");
    assert_true(canvas_shows(&page->canvas, "empty boxes."));
    pad(page, PAD_A, 1); // the keyboard on the screen
    assert_true(canvas_shows(&page->canvas, "empty boxes."));
    pad(page, PAD_X, 1);
    assert_false(canvas_shows(&page->canvas, "empty boxes."));
}

static void a_wandering_mouse_does_not_interrupt_typing(void **fixture) {
    Page *page = *fixture;
    click(page, row(5));
    type(page, "a");
    send(page, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = box_centre(row(0))});
    type(page, "b");
    assert_string_equal(page->text, "ab");
}

static void a_long_list_scrolls_by_keys_wheel_and_bar(void **fixture) {
    Page *page = *fixture;
    const Point bar = {list_box().x + list_box().width - 10, list_box().y + 10};
    drag(page, bar, (Point){bar.x, CANVAS_HEIGHT});
    assert_int_equal(page->list.top, ITEMS - 10);
    send(page, (InputEvent){.kind = INPUT_WHEEL, .at = box_centre(list_box()), .steps = -2});
    click(page, box_text(2, 15, 10, 1));
    assert_int_equal(page->list.selected, ITEMS - 16);
    assert_int_equal(page->activations, 0);
    click(page, box_text(2, 15, 10, 1));
    assert_int_equal(page->activations, 1);
    key(page, KEY_HOME, 1);
    key(page, KEY_PAGE_DOWN, 2);
    assert_int_equal(page->list.selected, 20);
    assert_int_equal(page->list.top, 11);
    drag(page, box_centre(box_text(2, 22, 10, 1)), box_centre(box_text(2, 18, 10, 1)));
    assert_int_equal(page->list.top, 15);
    assert_int_equal(page->list.selected, 20);
}

static void a_dialog_shields_the_page_and_opens_on_no(void **fixture) {
    Page *page = *fixture;
    page->asking = true;
    pass(page, NULL);
    click(page, row(0));
    assert_true(page->asking);
    key(page, KEY_ENTER, 1);
    assert_int_equal(page->answer, ANSWER_NO);
    assert_int_equal(page->presses, 0);
    page->asking = true;
    pass(page, NULL);
    key(page, KEY_ESCAPE, 1);
    assert_false(page->asking);
    assert_int_equal(page->backs, 0);
}

static void a_toast_shows_its_text_and_then_goes(void **fixture) {
    Page *page = *fixture;
    Toasts toasts = {0};
    toasts_add(&toasts, TOAST_BAD, "100%s full", 0);
    toasts_add(&toasts, TOAST_BAD, "100%s full", 10);
    assert_int_equal(toasts.count, 1);
    toasts_draw(&toasts, &page->canvas, TOASTS_AT_TOP, 20000);
    assert_false(canvas_shows(&page->canvas, "100%s full"));
    toasts_draw(&toasts, &page->canvas, TOASTS_AT_FOOT, 1000);
    assert_true(canvas_shows(&page->canvas, "100%s full"));
}

TEST(paragraphs_break_at_spaces_newlines_and_long_words) {
    assert_int_equal(paragraph_rows("", 10), 0);
    assert_int_equal(paragraph_rows("ääää öööö", 9), 1);
    assert_int_equal(paragraph_rows("ääää öööö", 8), 2);
    assert_int_equal(paragraph_rows("a\n\nb", 8), 3);
    assert_int_equal(paragraph_rows("0123456789", 4), 3);
    assert_int_equal(paragraph_rows("abc", 0), 3);
}

TEST(every_key_has_a_name_that_reads_back) {
    for (int32_t code = KEY_A; code <= KEY_LAST; code++) {
        char name[KEY_NAME_SIZE];
        key_name((Key)code, name);
        assert_int_equal(key_from_name(name), code);
    }
    assert_int_equal(key_from_name("sPACE"), KEY_SPACE);
    assert_int_equal(key_from_name("Spaces"), KEY_NONE);
}

#define ON_A_PAGE(test) cmocka_unit_test_setup_teardown(test, open_page, close_page)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_PAGE(the_keyboard_alone_works_every_widget),
        ON_A_PAGE(a_controller_alone_types_on_the_screens_keyboard),
        ON_A_PAGE(a_mouse_alone_pastes_through_the_screens_keyboard),
        ON_A_PAGE(a_click_counts_only_where_it_began_and_ended),
        ON_A_PAGE(a_held_enter_presses_once),
        ON_A_PAGE(a_slider_follows_a_drag_past_either_end),
        ON_A_PAGE(a_field_edits_whole_characters_and_keeps_to_its_size),
        ON_A_PAGE(a_field_warns_of_characters_that_cannot_be_drawn),
        ON_A_PAGE(a_wandering_mouse_does_not_interrupt_typing),
        ON_A_PAGE(a_long_list_scrolls_by_keys_wheel_and_bar),
        ON_A_PAGE(a_dialog_shields_the_page_and_opens_on_no),
        ON_A_PAGE(a_toast_shows_its_text_and_then_goes),
        cmocka_unit_test(paragraphs_break_at_spaces_newlines_and_long_words),
        cmocka_unit_test(every_key_has_a_name_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
