// Choosing a dedicated server: a typed address, or one that the profile remembers.
#include "profile/servers.h"
#include "app/openers.h"
#include "app/sentence.h"
#include "typing.h"

enum {
    ADDRESS_ROW = 9,
    KNOWN_ROW = 17,
    KNOWN_IN_VIEW = 7,
    KNOWN_ROWS = 2, // each
};

typedef struct {
    char address[ADDRESS_SIZE];
    Error fault;
    ListState known;
    bool typing_began;
    bool to_host;
} Servers;

static void visit(App *app, Servers *servers, const char *address) {
    servers->fault.message[0] = '\0';
    const NetworkRoute network = {
        .address = address, .to_host = servers->to_host, .error = &servers->fault};
    if (!app_open(app, (Route){.to = ROUTE_SERVER, .network = network})) {
        mixer_play_cue(app->mixer, CUE_REFUSE);
    }
}

static void list_known(App *app, Servers *servers, Ui *ui) {
    KnownServers *known = profile_servers(app->profile);
    const Box box = box_text(UI_MARGIN, KNOWN_ROW, UI_WIDTH, KNOWN_IN_VIEW * KNOWN_ROWS);
    if (known->count == 0) {
        return;
    }
    ui_heading(ui, box_text(UI_MARGIN, KNOWN_ROW - 1, UI_WIDTH, 1), "Your servers");
    ui_focus_first(ui);
    const ListResult list = ui_list(ui, box, &servers->known, known->count, KNOWN_ROWS);
    for (int32_t i = list.first; i < list.end; i++) {
        const Box row = ui_list_row(&list, i);
        ui_label(ui, (Box){row.x + TEXT_DOTS, row.y, row.width - DOTS, row.height}, ALIGN_LEFT,
                 THEME_TEXT, "%s", known->addresses[i]);
    }
    if (list.clicked || list.activated) {
        visit(app, servers, known->addresses[servers->known.selected]);
    }
}

static void list_address(App *app, Servers *servers, Ui *ui) {
    ui_heading(ui, box_text(UI_MARGIN, ADDRESS_ROW - 1, UI_WIDTH, 1), "A server's address");
    if (servers->typing_began) {
        servers->typing_began = false;
        ui_focus_next(ui);
    }
    const FieldResult field =
        ui_field(ui, box_text(UI_MARGIN, ADDRESS_ROW, 40, 2), "", servers->address,
                 sizeof servers->address, "Name or numbers");
    ui_tip(ui, "Ask whoever runs it. Add :PORT if it is not the usual one.");
    if (field.changed) {
        servers->fault.message[0] = '\0';
    }
    if (ui_button_as(ui, box_text(42, ADDRESS_ROW, 12, 2), "Connect", BUTTON_PRIMARY) ||
        field.submitted) {
        visit(app, servers, servers->address);
    }
    ui_paragraph(ui, box_text(UI_MARGIN + 1, ADDRESS_ROW + 2, UI_WIDTH - 2, 4), ALIGN_LEFT,
                 THEME_BAD, sentence_of(servers->fault.message).text);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    if (ui_page(ui, "Servers")) {
        app_pop(app);
    }
    ui_paragraph(ui, box_text(UI_MARGIN + 1, UI_PAGE_TOP, UI_WIDTH - 2, 4), ALIGN_LEFT, THEME_MUTED,
                 "A server holds rooms that anyone can reach, behind any router. The game has none "
                 "of its own: anyone can run one, with \"glyph-royale-cli serve\".");
    list_address(app, state, ui);
    list_known(app, state, ui);
}

static bool notice_typing(App *app, void *state, const InputEvent *event) {
    (void)app;
    Servers *servers = state;
    servers->typing_began = typing_begins(event);
    return false;
}

void servers_open(App *app, bool to_host) {
    static const Screen screen = {.name = "servers",
                                  .state_size = sizeof(Servers),
                                  .type_ahead = true,
                                  .event = notice_typing,
                                  .widgets = list_widgets};
    Servers *servers = app_push(app, &screen);
    if (servers != NULL) {
        servers->to_host = to_host;
    }
}
