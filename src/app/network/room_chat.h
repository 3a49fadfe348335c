// A room's chat, for every screen that shows it.
#ifndef APP_NETWORK_ROOM_CHAT_H
#define APP_NETWORK_ROOM_CHAT_H

#include "app/app.h"

// As many of the latest lines as fit, the newest at the foot of `box`.
void room_chat_draw(const App *app, const RoomView *view, Canvas *canvas, Box box);

// The same in a panel.
void room_chat_draw_panel(const App *app, const RoomView *view, Ui *ui, Box panel);

// The field in which a line is typed into `text` and sent to app->online's room. Once it has gone,
// `text` is empty.
FieldResult room_chat_list_entry(App *app, Ui *ui, Box box, char text[NET_CHAT_SIZE]);

#endif
