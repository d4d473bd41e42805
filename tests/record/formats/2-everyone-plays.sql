-- Everyone Plays and a saved lesson in format 2, with simulated pupils. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "classes" VALUES(1,'7B');
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    utc REAL NOT NULL,
    at REAL NOT NULL,
    command_id TEXT,
    body TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,1,1.78825320014999985694e+09,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"everyone_plays","teams":false,"minutes":20,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"first","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":30,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":4,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false,"way":"hear","words":4,"by_itself":false,"answer_seconds":20,"letter_seconds":10,"board_seconds":40},"sides":[[1],[2],[3],[4]],"deck":"Words 2026-09-01","language":"en","words":[{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""}],"cards":[],"categories":{},"board":[],"sheet":[],"drawn_before":{},"drawn":{},"met":{},"seed":143911320859898}');
INSERT INTO "events" VALUES(2,1,1.78825320016999983786e+09,1.9999980926513671875e-02,'p2','{"type":"StepBegan","step":"hear","seconds":40.0,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(3,1,1.78825320017999982828e+09,2.99999713897705078125e-02,'p3','{"type":"StepBegan","step":"boards_up","seconds":4,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(4,1,1.78825320020999979967e+09,5.9999942779541015625e-02,'p4','{"type":"StepBegan","step":"answer","seconds":null,"word":0,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(5,1,1.78825320020999979967e+09,5.9999942779541015625e-02,'p4','{"type":"BoardsShown","word":0,"entry":{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},"key":"volcano","job":"hear","again":false}');
INSERT INTO "events" VALUES(6,1,1.78825320021999979022e+09,6.99999332427978515625e-02,'p5','{"type":"BoardsMarked","mark":1}');
INSERT INTO "events" VALUES(7,1,1.78825320021999979022e+09,6.99999332427978515625e-02,'p5','{"type":"Scored","points":{},"total":1}');
INSERT INTO "events" VALUES(8,1,1.78825320023999977114e+09,8.99999141693115234375e-02,'p6','{"type":"StepBegan","step":"hear","seconds":40.0,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(9,1,1.78825320025999975207e+09,1.09999895095825195312e-01,'p7','{"type":"StepBegan","step":"boards_up","seconds":4,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(10,1,1.78825320027999973291e+09,1.29999876022338867187e-01,'p8','{"type":"StepBegan","step":"answer","seconds":null,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(11,1,1.78825320027999973291e+09,1.29999876022338867187e-01,'p8','{"type":"BoardsShown","word":1,"entry":{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},"key":"giraffe","job":"hear","again":false}');
INSERT INTO "events" VALUES(12,1,1.78825320029999971387e+09,1.49999856948852539062e-01,'p9','{"type":"BoardsMarked","mark":4}');
INSERT INTO "events" VALUES(13,1,1.78825320029999971387e+09,1.49999856948852539062e-01,'p9','{"type":"Scored","points":{},"total":5}');
INSERT INTO "events" VALUES(14,1,1.78825320031999969484e+09,1.69999837875366210937e-01,'p10','{"type":"StepBegan","step":"over","seconds":null,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(15,1,1.78825320031999969484e+09,1.69999837875366210937e-01,'p10','{"type":"GameEnded","finale":"teacher","winners":[]}');
INSERT INTO "events" VALUES(16,2,1788253203.12,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"everyone_plays","teams":false,"minutes":20,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"beginners":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"first","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":30,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":1,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false,"way":"draw","words":4,"by_itself":false,"answer_seconds":20,"letter_seconds":10,"board_seconds":40},"sides":[[1],[2],[3],[4]],"deck":"Words 2026-09-01","language":"en","words":[{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""}],"cards":[],"categories":{},"board":[],"sheet":[],"drawn_before":{},"drawn":{},"met":{"1":1,"2":1},"seed":39202334124150}');
INSERT INTO "events" VALUES(17,2,1788253203.12,0.0,NULL,'{"type":"Seated","pupil":1,"device":914878099}');
INSERT INTO "events" VALUES(18,2,1788253203.12,0.0,NULL,'{"type":"Seated","pupil":2,"device":1977284532}');
INSERT INTO "events" VALUES(19,2,1788253203.12,0.0,NULL,'{"type":"Seated","pupil":3,"device":1388076765}');
INSERT INTO "events" VALUES(20,2,1788253203.12,0.0,NULL,'{"type":"Seated","pupil":4,"device":1792960072}');
INSERT INTO "events" VALUES(21,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"StepBegan","step":"draw","seconds":60.0,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(22,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":1,"card":0,"word":0,"colour":"","entry":{"word":"trumpet","meaning":"","category":"","level":null,"picture":"1F3BA","topic":""},"key":"trumpet","number":null,"device":914878099,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(23,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"PhaseBegan","turn":1,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(24,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":2,"card":0,"word":3,"colour":"","entry":{"word":"walrus","meaning":"","category":"","level":null,"picture":null,"topic":""},"key":"walrus","number":null,"device":1977284532,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(25,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"PhaseBegan","turn":2,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(26,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"Dealt","turn":3,"round":1,"side":2,"drawer":3,"card":0,"word":1,"colour":"","entry":{"word":"giraffe","meaning":"","category":"","level":null,"picture":"1F992","topic":""},"key":"giraffe","number":null,"device":1388076765,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(27,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"PhaseBegan","turn":3,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(28,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"Dealt","turn":4,"round":1,"side":3,"drawer":4,"card":0,"word":2,"colour":"","entry":{"word":"volcano","meaning":"","category":"","level":null,"picture":"1F30B","topic":""},"key":"volcano","number":null,"device":1792960072,"seats":[],"guessing_sides":null,"for_opponents":false,"mode":"everyone","around":false}');
INSERT INTO "events" VALUES(29,2,1.78825320313999986646e+09,1.9999980926513671875e-02,'p23','{"type":"PhaseBegan","turn":4,"phase":"drawing","seconds":null}');
INSERT INTO "events" VALUES(30,2,1788253203.36,2.40000009536743164062e-01,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(31,2,1788253203.58,4.6000003814697265625e-01,'914878099 p25','{"type":"PhaseBegan","turn":1,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(32,2,1788253203.8,6.80000066757202148437e-01,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(33,2,1788253204.02,9.00000095367431640625e-01,'1977284532 p27','{"type":"PhaseBegan","turn":2,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(34,2,1788253204.24,1.12000012397766113281e+00,NULL,'{"type":"InkBegan","turn":3}');
INSERT INTO "events" VALUES(35,2,1788253204.46,1.340000152587890625e+00,'1388076765 p29','{"type":"PhaseBegan","turn":3,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(36,2,1788253204.68,1.56000018119812011718e+00,NULL,'{"type":"InkBegan","turn":4}');
INSERT INTO "events" VALUES(37,2,1788253204.9,1.78000020980834960937e+00,'1792960072 p31','{"type":"PhaseBegan","turn":4,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(38,2,1788253204.9,1.78000020980834960937e+00,'1792960072 p31','{"type":"StepBegan","step":"collect","seconds":5,"word":null,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(39,2,1788253205.95,2.83000016212463378906e+00,NULL,'{"type":"StepBegan","step":"send","seconds":5,"word":2,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(40,2,1788253205.95,2.83000016212463378906e+00,NULL,'{"type":"ShownTo","turn":4,"seats":[{"pupil":1,"side":0,"means":"own_device","device":914878099},{"pupil":2,"side":1,"means":"own_device","device":1977284532},{"pupil":3,"side":2,"means":"own_device","device":1388076765}],"tries":3}');
INSERT INTO "events" VALUES(41,2,1788253205.96,2.840000152587890625e+00,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":2,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(42,2,1788253205.96,2.840000152587890625e+00,NULL,'{"type":"PhaseBegan","turn":4,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(43,2,1788253206.68,3.56000018119812,'914878099 p32','{"type":"Guessed","turn":4,"guesser":1,"text":"volcano","verdict":"yes","reason":"exact","device":914878099}');
INSERT INTO "events" VALUES(44,2,1788253226.73,2.36100001335144042973e+01,NULL,'{"type":"StepBegan","step":"letter","seconds":10.0,"word":2,"again":false,"drawing":4}');
INSERT INTO "events" VALUES(45,2,1788253226.73,2.36100001335144042973e+01,NULL,'{"type":"HintGiven","turn":4,"letter":"v"}');
INSERT INTO "events" VALUES(46,2,1788253226.73,2.36100001335144042973e+01,NULL,'{"type":"PhaseBegan","turn":4,"phase":"guessing","seconds":10.0}');
INSERT INTO "events" VALUES(47,2,1788253236.75,3.36300001144409179678e+01,NULL,'{"type":"TurnEnded","turn":4,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(48,2,1788253236.75,3.36300001144409179678e+01,NULL,'{"type":"StepBegan","step":"reveal","seconds":null,"word":2,"again":false,"drawing":4}');
INSERT INTO "events" VALUES(49,2,1788253236.75,3.36300001144409179678e+01,NULL,'{"type":"Scored","points":{"0":148,"3":33},"total":181}');
INSERT INTO "events" VALUES(50,2,1788253236.76,3.36400001049041748042e+01,'p33','{"type":"StepBegan","step":"send","seconds":5,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(51,2,1788253236.76,3.36400001049041748042e+01,'p33','{"type":"ShownTo","turn":2,"seats":[{"pupil":3,"side":2,"means":"own_device","device":1388076765},{"pupil":1,"side":0,"means":"own_device","device":914878099},{"pupil":4,"side":3,"means":"own_device","device":1792960072}],"tries":3}');
INSERT INTO "events" VALUES(52,2,1788253237.81,3.46900000572204589852e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(53,2,1788253237.81,3.46900000572204589852e+01,NULL,'{"type":"PhaseBegan","turn":2,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(54,2,1788253238.02,3.49000000953674316406e+01,'914878099 p34','{"type":"Guessed","turn":2,"guesser":1,"text":"walrus","verdict":"yes","reason":"exact","device":914878099}');
INSERT INTO "events" VALUES(55,2,1788253238.24,3.51200001239776611323e+01,'1388076765 p35','{"type":"Guessed","turn":2,"guesser":3,"text":"walrus","verdict":"yes","reason":"exact","device":1388076765}');
INSERT INTO "events" VALUES(56,2,1788253238.46,3.53400001525878906241e+01,'1792960072 p36','{"type":"Guessed","turn":2,"guesser":4,"text":"walrus","verdict":"yes","reason":"exact","device":1792960072}');
INSERT INTO "events" VALUES(57,2,1788253238.46,3.53400001525878906241e+01,'1792960072 p36','{"type":"TurnEnded","turn":2,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(58,2,1788253238.46,3.53400001525878906241e+01,'1792960072 p36','{"type":"StepBegan","step":"reveal","seconds":null,"word":3,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(59,2,1788253238.46,3.53400001525878906241e+01,'1792960072 p36','{"type":"Scored","points":{"0":297,"1":100,"2":149,"3":181},"total":727}');
INSERT INTO "events" VALUES(60,2,1788253238.48,3.53600001335144042968e+01,'p37','{"type":"StepBegan","step":"send","seconds":5,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(61,2,1788253238.48,3.53600001335144042968e+01,'p37','{"type":"ShownTo","turn":3,"seats":[{"pupil":1,"side":0,"means":"own_device","device":914878099},{"pupil":4,"side":3,"means":"own_device","device":1792960072},{"pupil":2,"side":1,"means":"own_device","device":1977284532}],"tries":3}');
INSERT INTO "events" VALUES(62,2,1788253239.53,3.64100000858306884756e+01,NULL,'{"type":"StepBegan","step":"guess","seconds":20.0,"word":1,"again":false,"drawing":0}');
INSERT INTO "events" VALUES(63,2,1788253239.53,3.64100000858306884756e+01,NULL,'{"type":"PhaseBegan","turn":3,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(64,2,1788253239.54,3.6420000076293945312e+01,NULL,'{"type":"Paused","waiting":false}');
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    class_id INTEGER NOT NULL REFERENCES classes,
    table_number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    utc REAL NOT NULL,
    clock REAL NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "games" VALUES(1,1,1,1,'everyone_plays',1.78825320014999985694e+09,1.69999837875366210937e-01,1);
INSERT INTO "games" VALUES(2,1,1,1,'everyone_plays',1788253203.12,3.6420000076293945312e+01,0);
CREATE TABLE ink (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    marks TEXT NOT NULL
);
INSERT INTO "ink" VALUES(1,2,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8D4C9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78E6C3E44967D92F304C3ACBFCE2ACBCC32406CE030700F0922D88');
INSERT INTO "ink" VALUES(2,2,2,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8DCC9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A789669C5E44967D92F304C3ACBFCE2ACBCC32406CE03070010642D45');
INSERT INTO "ink" VALUES(3,2,3,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8D2C9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78962561F2A4B3EC1718269D657E7156DE611203E78103000BD42D01');
INSERT INTO "ink" VALUES(4,2,4,X'789C9B3EB17D49496541EAB2E292A2FCECD44599298B8B8D0D9694E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649A78964D62F2A4B3EC1718269D657E7156DE611203E781030004752CB4');
CREATE TABLE lesson_games (
    lesson_id INTEGER NOT NULL REFERENCES lessons,
    game_id INTEGER NOT NULL REFERENCES games,
    first_utc REAL NOT NULL,
    last_utc REAL NOT NULL,
    PRIMARY KEY (game_id, lesson_id)
);
INSERT INTO "lesson_games" VALUES(1,1,1.78825320014999985694e+09,1.78825320014999985694e+09);
INSERT INTO "lesson_games" VALUES(1,2,1788253203.12,1788253238.46);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    utc REAL NOT NULL
);
INSERT INTO "lessons" VALUES(1,1.78825320014999985694e+09);
CREATE TABLE merges (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils
);
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "preferences" VALUES('checked decks','{"Words 2026-09-01":[]}');
INSERT INTO "preferences" VALUES('set-up everyone_plays','{"class_name":"","names":"","away":[],"locale":"","deck":"Words 2026-09-01","words":"","language":"en","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"draw","by_itself":false,"strictness":"standard","numbers":{"minutes":"20","draw_seconds":"","answer_seconds":"","letter_seconds":"","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""}}');
INSERT INTO "preferences" VALUES('locale of class 1','"de"');
INSERT INTO "preferences" VALUES('set-up of class 1','{"forms":{"everyone_plays":{"class_name":"","names":"","away":[],"locale":"","deck":"Words 2026-09-01","words":"","language":"en","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"draw","by_itself":false,"strictness":"standard","numbers":{"minutes":"20","draw_seconds":"","answer_seconds":"","letter_seconds":"","board_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""}}},"words":{"deck":"Words 2026-09-01","levels":[],"topics":[]},"saved":[{"kind":"draw_out","form":{"class_name":"","names":"","away":[],"locale":"","deck":"Words 2026-09-01","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"beginners":false,"way":"","by_itself":false,"strictness":"standard","numbers":{"minutes":"20","squares":"","draw_seconds":"","hint_seconds":"","peek_seconds":"","extra_seconds":"","grace_seconds":""}}}]}');
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    place INTEGER,
    deleted INTEGER
);
INSERT INTO "pupils" VALUES(1,1,'Ana',0,NULL);
INSERT INTO "pupils" VALUES(2,1,'Ben',1,NULL);
INSERT INTO "pupils" VALUES(3,1,'Cy',2,NULL);
INSERT INTO "pupils" VALUES(4,1,'Dee',3,NULL);
CREATE INDEX events_by_game ON events (game_id);
CREATE INDEX ink_by_turn ON ink (game_id, turn);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',4);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
PRAGMA user_version=2;
