// Help: the rules, the controls, how to read a battle, and playing over a network.
#include <stdio.h>

#include "app/openers.h"
#include "base/version.h"
#include "view/signs.h"

typedef enum {
    TAB_RULES,
    TAB_CONTROLS,
    TAB_SIGNS,
    TAB_TACTICS,
    TAB_RUNS,
    TAB_NETWORK,
    TAB_ABOUT,
} HelpTab;

enum {
    FIRST_ROW = 6,
    TEXT_COLUMN = UI_MARGIN + 4,
    TEXT_WIDTH = UI_WIDTH - 4,
    SIGN_DOTS = 9 * DOTS / 4,
    SIGN_STEP = 12 * DOTS / 5,
};

typedef struct {
    uint32_t glyph;
    Colour colour;
    const char *heading;
    const char *text;
} Topic;

#define SKY COLOUR_RGB(0x8FC3FF)

static const Topic rules_topics[] = {
    {0x2666, THEME_GOLD, "Take their towers",
     "Each tower that falls is a crown. The king can be attacked once a side tower is down, and "
     "its fall ends the match."},
    {0x2022, THEME_ELIXIR, "Spend elixir",
     "Cards cost elixir. The bar refills by itself, faster late in the match, and what spills over "
     "the top is lost."},
    {0x2660, THEME_TEXT, "Play cards",
     "You hold four of your eight. A played card goes to the back of the queue. Units then fight "
     "by themselves."},
    {0x25BC, SKY, "Mind where",
     "Troops and buildings go on your half, spells anywhere. A fallen tower opens its lane to your "
     "troops."},
    {0x263C, THEME_GOLD, "Lead with a champion",
     "A deck may hold one. While it lives, its card stays out of the queue, and the button beside "
     "your hand uses its ability, for elixir and with a cooldown."},
    {0x03A9, THEME_WARNING, "Beat the clock",
     "At full time more crowns wins. If level, the next tower wins; and after overtime, the side "
     "with the weakest tower loses."},
};

static const Topic tactics_topics[] = {
    {0x2665, THEME_GOOD, "Defend, then push",
     "Fight where your towers help. What survives goes on to attack, and costs nothing more."},
    {0x2302, THEME_WARNING, "Pull and kite",
     "Some troops see only buildings: one in the centre draws them in. A cheap troop can lead a "
     "heavy one into the other lane."},
    {0x263C, THEME_BAD, "Spend less than they did",
     "Splash clears a swarm, and a swarm brings down a big single hitter. A stun resets a charge "
     "or a beam."},
    {0x2022, THEME_ELIXIR, "Count their elixir",
     "When they have just spent it all, attack the other lane. The cards they have shown are "
     "listed for you."},
    {0x263B, SKY, "Share the work in Teams",
     "You see your partner's hand and elixir. Let one of you answer a threat, and put your cards "
     "behind each other's pushes."},
};

static const Topic run_topics[] = {
    {0x25BA, THEME_GOLD, "The Expedition is a run to play alone",
     "Choose a road across each act's map, to the boss at its end. Every step is saved, and a "
     "battle has one try."},
    {0x2666, SKY, "Win before the towers crumble",
     "Each battle names the towers to take. When its time is up both sides' towers crumble, and a "
     "king too once it has lost a tower."},
    {0x2665, THEME_BAD, "Damage stays",
     "Your towers start as the last battle left them. Camps and traders repair them. If your king "
     "falls, the run is over."},
    {0x263C, THEME_GOOD, "Grow stronger",
     "A win brings a choice: a card in place of one of yours, an upgrade, or a relic that changes "
     "every battle to come. Look for relics that suit your cards."},
    {0x221E, THEME_WARNING, "Come back tomorrow",
     "Today's run is the same for everyone. Winning any run opens more decks and a harder level."},
};

static const Topic network_topics[] = {
    {0x2302, THEME_GOLD, "Host and join",
     "One of you chooses Host and the others Join, to play or to watch. If the room is not listed, "
     "type the address on the host's screen."},
    {0x263B, SKY, "Two against two",
     "The host turns Mode to Teams. Choose a seat to move there or, as the host, to add a bot. A "
     "second player can join at any machine."},
    {0x221E, THEME_GOOD, "If someone drops out",
     "The match waits two minutes, and then they forfeit. After 30 s you may claim the win, or in "
     "Teams let a bot play. If your own game closed, start it again and choose Rejoin."},
    {0x2195, THEME_WARNING, "Over the internet",
     "The host chooses Invite and sends the code, to be pasted into Join. A firewall must let the "
     "game through."},
    {'!', THEME_BAD, "Play people you trust",
     "Traffic is encrypted, but a modified game could read your hand."},
};

static const Topic about_topics[] = {
    {0x2666, THEME_GOLD, "Glyph Royale " GAME_VERSION,
     "Every card, arena, picture and sound is a text file, which a mod can change. Mods, on the "
     "title screen, has two examples to play and to edit."},
    {'A', SKY, "Fonts",
     "Px IBM CGA, from VileR's Ultimate Oldschool PC Font Pack (CC BY-SA 4.0), and Terminus by "
     "Dimitar Zhekov (SIL Open Font License)."},
    {0x2261, THEME_GOOD, "Libraries",
     "SDL2, SDL2_ttf, SDL2_net, FreeType, libsodium and MiniUPnPc."},
};

static void draw_topics(Ui *ui, const Topic *topics, int32_t count) {
    int32_t top = FIRST_ROW * DOTS;
    for (int32_t i = 0; i < count; i++) {
        const Box text = {TEXT_COLUMN * TEXT_DOTS, top + DOTS, TEXT_WIDTH * TEXT_DOTS, 4 * DOTS};
        const Box icon = {UI_MARGIN * TEXT_DOTS + 8, top, DOTS * 3 / 2, DOTS * 3 / 2};
        ui_panel(ui, icon);
        canvas_glyph(ui_canvas(ui), box_inset(icon, DOTS / 4), topics[i].glyph, topics[i].colour);
        canvas_label(ui_canvas(ui), (Box){text.x, top, text.width, DOTS}, ALIGN_LEFT,
                     topics[i].colour, topics[i].heading);
        top += (ui_paragraph(ui, text, ALIGN_LEFT, THEME_MUTED, topics[i].text) + 2) * DOTS;
    }
}

static void draw_control(Ui *ui, int32_t *row, const char *what, const char *first,
                         const char *second) {
    ui_label(ui, box_text(UI_MARGIN + 1, *row, 16, 1), ALIGN_LEFT, THEME_MUTED, "%s", what);
    ui_label(ui, box_text(21, *row, second != NULL ? 16 : 34, 1), ALIGN_LEFT, THEME_TEXT, "%s",
             first);
    if (second != NULL) {
        ui_label(ui, box_text(38, *row, 16, 1), ALIGN_LEFT, THEME_TEXT, "%s", second);
    }
    (*row)++;
}

// Each player's keys for these actions, which end with ACTION_NONE.
static void draw_keys(const App *app, Ui *ui, int32_t *row, const char *what,
                      const Action *actions) {
    char keys[KEY_SETS][MAX_HAND * (KEY_NAME_SIZE + 1)] = {"", ""};
    for (int32_t set = 0; set < KEY_SETS; set++) {
        size_t size = 0;
        for (const Action *action = actions; *action != ACTION_NONE; action++) {
            size += (size_t)snprintf(keys[set] + size, sizeof keys[set] - size, "%s ",
                                     app_key_label(app, app->bindings.keys[set][*action]));
        }
    }
    draw_control(ui, row, what, keys[0], keys[1]);
}

static void draw_heading(Ui *ui, int32_t *row, const char *text) {
    ui_heading(ui, box_text(UI_MARGIN, *row + 1, UI_WIDTH, 1), text);
    *row += 2;
}

static void draw_controls(const App *app, Ui *ui) {
    int32_t row = FIRST_ROW - 1;
    draw_heading(ui, &row, "Mouse or finger");
    draw_control(ui, &row, "Play a card", "Click it, then click the arena;", NULL);
    draw_control(ui, &row, "", "or drag it there and let go", NULL);
    draw_control(ui, &row, "Put back or mark", "Right click (marks are for Teams)", NULL);
    draw_heading(ui, &row, "Keys: first and second player");
    draw_keys(app, ui, &row, "Take a card",
              (const Action[]){ACTION_CARD_1, ACTION_CARD_2, ACTION_CARD_3, ACTION_CARD_4,
                               ACTION_CARD_5, ACTION_NONE});
    draw_keys(app, ui, &row, "Move the cursor",
              (const Action[]){ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT, ACTION_NONE});
    for (Action action = ACTION_PLACE; action <= ACTION_MUTE_EMOTES; action++) {
        draw_keys(app, ui, &row, action_title(action), (const Action[]){action, ACTION_NONE});
    }
    draw_control(ui, &row, "Cancel or menu", "Esc", NULL);
    draw_control(ui, &row, "Fullscreen", "Alt+Enter or F11", NULL);
    draw_heading(ui, &row, "Controller");
    draw_control(ui, &row, "Take a card", "LB and RB", NULL);
    draw_control(ui, &row, "Move the cursor", "Left stick or D-pad", NULL);
    draw_control(ui, &row, "Place, put back", "A, B", NULL);
    draw_control(ui, &row, "Ability, mark", "RT or Back, LT", NULL);
    draw_control(ui, &row, "Emotes, mute", "Y, X", NULL);
    draw_control(ui, &row, "Pause", "Start", NULL);
    ui_paragraph(ui, box_text(UI_MARGIN + 1, row + 1, UI_WIDTH - 2, 3), ALIGN_LEFT, THEME_MUTED,
                 "Place a card that you can almost afford, and it waits there for its elixir. "
                 "Settings changes the keys.");
}

static void draw_signs(const App *app, Ui *ui) {
    static const struct {
        const char *name, *meaning;
    } signs[SIGN_COUNT] = {
        [SIGN_FRIEND] = {"Yours", "Round blue plate"},
        [SIGN_ENEMY] = {"Theirs", "Square plate"},
        [SIGN_FLYING] = {"Flying", "No plate; a shadow"},
        [SIGN_SHARED] = {"Flyer over troop", "Here, an enemy flyer"},
        [SIGN_HURT] = {"Hurt", "Its plate drains"},
        [SIGN_DOOMED] = {"Marked", "Your spell kills it"},
        [SIGN_DEPLOYING] = {"Deploying", "Cannot act yet"},
        [SIGN_STUNNED] = {"Stunned", "Stops for a moment"},
        [SIGN_FROZEN] = {"Frozen", "Stops for longer"},
        [SIGN_SLOWED] = {"Slowed", "In step and swing"},
        [SIGN_HASTED] = {"Hasted", "In step and swing"},
        [SIGN_SHIELDED] = {"Shielded", "Shield breaks first"},
        [SIGN_CHARGING] = {"Charging", "Will hit harder"},
        [SIGN_ASLEEP] = {"Asleep", "A king left alone"},
        [SIGN_TAUNTED] = {"Taunted", "Fights its taunter"},
        [SIGN_FRENZIED] = {"Frenzied", "Attacks faster"},
        [SIGN_CHAMPION] = {"Champion", "Has an ability"},
        [SIGN_COPY] = {"Copy", "A frail twin"},
        [SIGN_CLOAKED] = {"Cloaked", "Only areas hit it"},
        [SIGN_UNDERGROUND] = {"Underground", "Nothing hits it"},
    };
    for (int32_t sign = 0; sign < SIGN_COUNT; sign++) {
        const int32_t column = UI_MARGIN + sign % 2 * (UI_WIDTH / 2 + 1);
        const Box picture = {column * TEXT_DOTS, FIRST_ROW * DOTS - DOTS / 2 + sign / 2 * SIGN_STEP,
                             SIGN_DOTS, SIGN_DOTS};
        const Box name = box_moved(box_text(column + 6, 0, 20, 1), 0, picture.y + DOTS / 8);
        sign_draw_example(ui_canvas(ui), picture, (Sign)sign, app_view_options(app), app->now_ms);
        ui_label(ui, name, ALIGN_LEFT, THEME_TEXT, "%s", signs[sign].name);
        ui_label(ui, box_moved(name, 0, DOTS), ALIGN_LEFT, THEME_MUTED, "%s", signs[sign].meaning);
    }
    int32_t row = FIRST_ROW + (SIGN_COUNT + 1) / 2 * SIGN_STEP / DOTS;
    draw_heading(ui, &row, "While you hold a card");
    draw_control(ui, &row, "White cells", "It will land there", NULL);
    draw_control(ui, &row, "Red cells", "It cannot, and a note says why", NULL);
    draw_control(ui, &row, "Tinted ground", "Closed to this card", NULL);
    draw_control(ui, &row, "Dotted outline", "Its range, or its blast", NULL);
    draw_control(ui, &row, "Violet cells", "Queued until you can pay for it", NULL);
}

static void draw_folder(const App *app, Ui *ui) {
    ui_heading(ui, box_text(UI_MARGIN, 24, UI_WIDTH, 1), "Your settings, decks and replays");
    ui_paragraph(ui, box_text(UI_MARGIN + 1, 25, UI_WIDTH - 2, 6), ALIGN_LEFT, THEME_MUTED,
                 profile_folder(app->profile));
}

static void list_widgets(App *app, void *state, Ui *ui) {
    static const char *const tabs[] = {"Rules", "Input",   "Signs", "Tactics",
                                       "Runs",  "Network", "About"};
    int32_t *tab = state;
    if (ui_page(ui, "Help")) {
        app_pop(app);
    }
    ui_tabs(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 2), tab, tabs, COUNT_OF(tabs));
    switch ((HelpTab)*tab) {
    case TAB_RULES:
        draw_topics(ui, rules_topics, COUNT_OF(rules_topics));
        break;
    case TAB_CONTROLS:
        draw_controls(app, ui);
        break;
    case TAB_SIGNS:
        draw_signs(app, ui);
        break;
    case TAB_TACTICS:
        draw_topics(ui, tactics_topics, COUNT_OF(tactics_topics));
        break;
    case TAB_RUNS:
        draw_topics(ui, run_topics, COUNT_OF(run_topics));
        break;
    case TAB_NETWORK:
        draw_topics(ui, network_topics, COUNT_OF(network_topics));
        break;
    case TAB_ABOUT:
        draw_topics(ui, about_topics, COUNT_OF(about_topics));
        draw_folder(app, ui);
        break;
    }
}

void help_open(App *app) {
    static const Screen screen = {
        .name = "help", .state_size = sizeof(int32_t), .widgets = list_widgets};
    app_push(app, &screen);
}
