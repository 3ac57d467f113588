BEGIN TRANSACTION;
CREATE TABLE links (token TEXT PRIMARY KEY, table_id INTEGER NOT NULL, player INTEGER);
INSERT INTO "links" VALUES('zoe',1,0);
INSERT INTO "links" VALUES('spectators',1,NULL);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    settings TEXT NOT NULL,
    save TEXT NOT NULL,
    bot_to_act INTEGER NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    updated TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "tables" VALUES(1,'{"players": [{"name": "Zo\u00eb", "bot": null}, {"name": "Chime", "bot": "normal"}, {"name": "Gong", "bot": "easy"}], "rounds": 3, "odds": true, "hints": false}','{
  "format": "xylotar",
  "version": 1,
  "rules": {"players": 3, "rounds": 3, "max_extra_rounds": null, "sorter_recall": false, "two_player": null},
  "leader": 0,
  "seed": "frozen",
  "deals": [
    [
      ["yellow 8", "green 7", "yellow 7", "green 6", "blue 5", "green 4", "purple 4", "purple 3", "yellow 3", "yellow 2", "teal 2", "blue 2", "green 2"],
      ["yellow 6", "teal 6", "blue 4", "pink 3", "blue 3", "purple 2", "purple 1", "yellow 1", "green 0", "yellow 0", "purple 0", "pink 0", "blue 0"],
      ["green 5", "teal 5", "yellow 5", "teal 4", "yellow 4", "green 3", "teal 3", "pink 2", "pink 1", "green 1", "blue 1", "teal 1", "teal 0"]
    ]
  ],
  "actions": [
    "play 2", "peek 1 3", "bid 3"
  ]
}
',1,'2026-12-25 04:18:43','2026-12-25 04:18:43');
COMMIT;
PRAGMA application_id = 2021223535;
PRAGMA user_version = 1;
