-- A record of format 2, with simulated pupils. Never edit it: later releases must open it as it is.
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
INSERT INTO "events" VALUES(1,1,1788253200.0,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"draw_out","teams":false,"minutes":null,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"everyone","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":99,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":7,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false},"sides":[[1],[2],[3],[4]],"deck":"test","language":"de","words":[{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},{"word":"der Löwe","meaning":"lion","category":"","level":null,"picture":null,"topic":""},{"word":"das Pferd","meaning":"horse","category":"","level":null,"picture":null,"topic":""},{"word":"die Maus","meaning":"mouse","category":"","level":null,"picture":null,"topic":""},{"word":"der Vogel","meaning":"bird","category":"","level":null,"picture":null,"topic":""}],"cards":[{"blue":0},{"blue":1},{"blue":2},{"blue":3},{"blue":4},{"blue":5}],"categories":{"blue":"any word"},"board":["blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue"],"sheet":[],"drawn_before":{}}');
INSERT INTO "events" VALUES(2,1,1788253200.0,0.0,NULL,'{"type":"Seated","pupil":1,"device":1}');
INSERT INTO "events" VALUES(3,1,1788253200.0,0.0,NULL,'{"type":"Seated","pupil":2,"device":2}');
INSERT INTO "events" VALUES(4,1,1788253200.0,0.0,NULL,'{"type":"Seated","pupil":3,"device":3}');
INSERT INTO "events" VALUES(5,1,1788253200.0,0.0,NULL,'{"type":"Seated","pupil":4,"device":4}');
INSERT INTO "events" VALUES(6,1,1788253200.0,0.0,NULL,'{"type":"Rolled","side":0,"number":1}');
INSERT INTO "events" VALUES(7,1,1788253200.0,0.0,NULL,'{"type":"PieceMoved","side":0,"square":1}');
INSERT INTO "events" VALUES(8,1,1788253200.0,0.0,NULL,'{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":1,"card":0,"word":0,"colour":"blue","entry":{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},"key":"Hund","number":null,"device":1,"seats":[{"pupil":2,"side":1,"means":"own_device","device":2},{"pupil":3,"side":2,"means":"own_device","device":3},{"pupil":4,"side":3,"means":"own_device","device":4}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(9,1,1788253200.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"ready","seconds":20.0}');
INSERT INTO "events" VALUES(10,1,1788253200.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(11,1,1788253200.0,0.0,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(12,1,1788253205.0,5.0,NULL,'{"type":"Guessed","turn":1,"guesser":2,"text":"Hund","verdict":"yes","reason":"exact","device":2}');
INSERT INTO "events" VALUES(13,1,1788253208.0,8.0,NULL,'{"type":"Guessed","turn":1,"guesser":3,"text":"der Hund","verdict":"yes","reason":"exact","device":3}');
INSERT INTO "events" VALUES(14,1,1788253211.0,11.0,NULL,'{"type":"Guessed","turn":1,"guesser":4,"text":"","verdict":"yes","reason":"exact","device":4}');
INSERT INTO "events" VALUES(15,1,1788253211.0,11.0,NULL,'{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(16,1,1788253211.0,11.0,NULL,'{"type":"Released","side":0}');
INSERT INTO "events" VALUES(17,1,1788253211.0,11.0,NULL,'{"type":"PieceMoved","side":1,"square":2}');
INSERT INTO "events" VALUES(18,1,1788253211.0,11.0,NULL,'{"type":"Rolled","side":1,"number":1}');
INSERT INTO "events" VALUES(19,1,1788253211.0,11.0,NULL,'{"type":"PieceMoved","side":1,"square":3}');
INSERT INTO "events" VALUES(20,1,1788253211.0,11.0,NULL,'{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":2,"card":1,"word":1,"colour":"blue","entry":{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},"key":"Katze","number":null,"device":2,"seats":[{"pupil":1,"side":0,"means":"own_device","device":1},{"pupil":3,"side":2,"means":"own_device","device":3},{"pupil":4,"side":3,"means":"own_device","device":4}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(21,1,1788253211.0,11.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"ready","seconds":20.0}');
INSERT INTO "events" VALUES(22,1,1788253211.0,11.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(23,1,1788253211.0,11.0,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(24,1,1788253221.0,21.0,NULL,'{"type":"Guessed","turn":2,"guesser":3,"text":"der Katze","verdict":"close","reason":"article","device":3}');
INSERT INTO "events" VALUES(25,1,1788253223.0,23.0,NULL,'{"type":"Guessed","turn":2,"guesser":4,"text":"","verdict":"no","reason":"other_word","device":4}');
INSERT INTO "events" VALUES(26,1,1788253231.0,31.0,NULL,'{"type":"Guessed","turn":2,"guesser":1,"text":"Katze","verdict":"yes","reason":"exact","device":1}');
INSERT INTO "events" VALUES(27,1,1788253271.0,71.0,NULL,'{"type":"TurnEnded","turn":2,"outcome":"guessed","winning_guess":2}');
INSERT INTO "events" VALUES(28,1,1788253271.0,71.0,NULL,'{"type":"Released","side":1}');
INSERT INTO "events" VALUES(29,1,1788253271.0,71.0,NULL,'{"type":"PieceMoved","side":0,"square":3}');
INSERT INTO "events" VALUES(30,1,1788253271.0,71.0,NULL,'{"type":"Rolled","side":2,"number":1}');
INSERT INTO "events" VALUES(31,1,1788253271.0,71.0,NULL,'{"type":"PieceMoved","side":2,"square":1}');
INSERT INTO "events" VALUES(32,1,1788253271.0,71.0,NULL,'{"type":"Dealt","turn":3,"round":1,"side":2,"drawer":3,"card":2,"word":2,"colour":"blue","entry":{"word":"der Löwe","meaning":"lion","category":"","level":null,"picture":null,"topic":""},"key":"Löwe","number":null,"device":3,"seats":[{"pupil":1,"side":0,"means":"own_device","device":1},{"pupil":2,"side":1,"means":"own_device","device":2},{"pupil":4,"side":3,"means":"own_device","device":4}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(33,1,1788253271.0,71.0,NULL,'{"type":"PhaseBegan","turn":3,"phase":"ready","seconds":20.0}');
INSERT INTO "events" VALUES(34,1,1788253271.0,71.0,NULL,'{"type":"PhaseBegan","turn":3,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(35,1,1788253271.0,71.0,NULL,'{"type":"InkBegan","turn":3}');
INSERT INTO "events" VALUES(36,1,1788253301.0,101.0,NULL,'{"type":"Guessed","turn":3,"guesser":1,"text":"Lowe","verdict":"close","reason":"accent","device":1}');
INSERT INTO "events" VALUES(37,1,1788253302.0,102.0,NULL,'{"type":"Guessed","turn":3,"guesser":4,"text":"","verdict":"no","reason":"different","device":4}');
INSERT INTO "events" VALUES(38,1,1788253331.0,131.0,NULL,'{"type":"PhaseBegan","turn":3,"phase":"hint_offer","seconds":10.0}');
INSERT INTO "events" VALUES(39,1,1788253331.0,131.0,NULL,'{"type":"HintGiven","turn":3,"letter":"L"}');
INSERT INTO "events" VALUES(40,1,1788253331.0,131.0,NULL,'{"type":"PhaseBegan","turn":3,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(41,1,1788253336.0,136.0,NULL,'{"type":"Guessed","turn":3,"guesser":2,"text":"Löwe","verdict":"yes","reason":"exact","device":2}');
INSERT INTO "events" VALUES(42,1,1788253351.0,151.0,NULL,'{"type":"TurnEnded","turn":3,"outcome":"guessed","winning_guess":2}');
INSERT INTO "events" VALUES(43,1,1788253351.0,151.0,NULL,'{"type":"Released","side":2}');
INSERT INTO "events" VALUES(44,1,1788253351.0,151.0,NULL,'{"type":"PieceMoved","side":1,"square":4}');
INSERT INTO "events" VALUES(45,1,1788253351.0,151.0,NULL,'{"type":"Rolled","side":3,"number":1}');
INSERT INTO "events" VALUES(46,1,1788253351.0,151.0,NULL,'{"type":"PieceMoved","side":3,"square":1}');
INSERT INTO "events" VALUES(47,1,1788253351.0,151.0,NULL,'{"type":"Dealt","turn":4,"round":1,"side":3,"drawer":4,"card":3,"word":3,"colour":"blue","entry":{"word":"das Pferd","meaning":"horse","category":"","level":null,"picture":null,"topic":""},"key":"Pferd","number":null,"device":4,"seats":[{"pupil":1,"side":0,"means":"own_device","device":1},{"pupil":2,"side":1,"means":"own_device","device":2},{"pupil":3,"side":2,"means":"own_device","device":3}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(48,1,1788253351.0,151.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"ready","seconds":20.0}');
INSERT INTO "events" VALUES(49,1,1788253351.0,151.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(50,1,1788253351.0,151.0,NULL,'{"type":"InkBegan","turn":4}');
INSERT INTO "events" VALUES(51,1,1788253366.0,166.0,NULL,'{"type":"Guessed","turn":4,"guesser":2,"text":"Ana stinkt","verdict":"no","reason":"different","device":2}');
INSERT INTO "events" VALUES(52,1,1788253411.0,211.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"hint_offer","seconds":10.0}');
INSERT INTO "events" VALUES(53,1,1788253411.0,211.0,NULL,'{"type":"HintGiven","turn":4,"letter":"P"}');
INSERT INTO "events" VALUES(54,1,1788253411.0,211.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"guessing","seconds":20.0}');
INSERT INTO "events" VALUES(55,1,1788253431.0,231.0,NULL,'{"type":"TurnEnded","turn":4,"outcome":"missed","winning_guess":null}');
INSERT INTO "events" VALUES(56,1,1788253431.0,231.0,NULL,'{"type":"HeldBack","side":3,"colour":"blue"}');
INSERT INTO "events" VALUES(57,1,1788253431.0,231.0,NULL,'{"type":"GameEnded","finale":"teacher","winners":[1]}');
INSERT INTO "events" VALUES(58,2,1788858231.0,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"whats_missing","teams":false,"minutes":null,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"everyone","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":99,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":2,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false},"sides":[[5],[2],[3]],"deck":"test","language":"de","words":[{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},{"word":"der Löwe","meaning":"lion","category":"","level":null,"picture":null,"topic":""},{"word":"das Pferd","meaning":"horse","category":"","level":null,"picture":null,"topic":""},{"word":"die Maus","meaning":"mouse","category":"","level":null,"picture":null,"topic":""},{"word":"der Vogel","meaning":"bird","category":"","level":null,"picture":null,"topic":""}],"cards":[{"":0},{"":1},{"":2},{"":3},{"":4},{"":5}],"categories":{},"board":[],"sheet":[],"drawn_before":{}}');
INSERT INTO "events" VALUES(59,2,1788858231.0,0.0,NULL,'{"type":"Seated","pupil":5,"device":1}');
INSERT INTO "events" VALUES(60,2,1788858231.0,0.0,NULL,'{"type":"Seated","pupil":2,"device":2}');
INSERT INTO "events" VALUES(61,2,1788858231.0,0.0,NULL,'{"type":"Seated","pupil":3,"device":3}');
INSERT INTO "events" VALUES(62,2,1788858231.0,0.0,NULL,'{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":5,"card":0,"word":0,"colour":"","entry":{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},"key":"Hund","number":null,"device":1,"seats":[{"pupil":2,"side":1,"means":"own_device","device":2},{"pupil":3,"side":2,"means":"own_device","device":3}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(63,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"drawing","seconds":120.0}');
INSERT INTO "events" VALUES(64,2,1788858231.0,0.0,NULL,'{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":2,"card":1,"word":1,"colour":"","entry":{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},"key":"Katze","number":null,"device":2,"seats":[{"pupil":5,"side":0,"means":"own_device","device":1},{"pupil":3,"side":2,"means":"own_device","device":3}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(65,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"drawing","seconds":120.0}');
INSERT INTO "events" VALUES(66,2,1788858231.0,0.0,NULL,'{"type":"Dealt","turn":3,"round":1,"side":2,"drawer":3,"card":2,"word":2,"colour":"","entry":{"word":"der Löwe","meaning":"lion","category":"","level":null,"picture":null,"topic":""},"key":"Löwe","number":null,"device":3,"seats":[{"pupil":5,"side":0,"means":"own_device","device":1},{"pupil":2,"side":1,"means":"own_device","device":2}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(67,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":3,"phase":"drawing","seconds":120.0}');
INSERT INTO "events" VALUES(68,2,1788858231.0,0.0,NULL,'{"type":"CardPlaced","turn":1,"placement":{"x":0.3,"y":0.6,"angle":45,"size":0.4}}');
INSERT INTO "events" VALUES(69,2,1788858231.0,0.0,NULL,'{"type":"MeaningSeen","turn":1}');
INSERT INTO "events" VALUES(70,2,1788858231.0,0.0,NULL,'{"type":"TurnEnded","turn":3,"outcome":"swapped","winning_guess":null}');
INSERT INTO "events" VALUES(71,2,1788858231.0,0.0,NULL,'{"type":"CardDiscarded","side":2,"card":3}');
INSERT INTO "events" VALUES(72,2,1788858231.0,0.0,NULL,'{"type":"Dealt","turn":4,"round":1,"side":2,"drawer":3,"card":3,"word":3,"colour":"","entry":{"word":"das Pferd","meaning":"horse","category":"","level":null,"picture":null,"topic":""},"key":"Pferd","number":null,"device":3,"seats":[{"pupil":5,"side":0,"means":"own_device","device":1},{"pupil":2,"side":1,"means":"own_device","device":2}],"guessing_sides":null,"for_opponents":false,"mode":"everyone"}');
INSERT INTO "events" VALUES(73,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"drawing","seconds":120.0}');
INSERT INTO "events" VALUES(74,2,1788858231.0,0.0,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(75,2,1788858231.0,0.0,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(76,2,1788858231.0,0.0,NULL,'{"type":"InkBegan","turn":4}');
INSERT INTO "events" VALUES(77,2,1788858231.0,0.0,NULL,'{"type":"TimerChanged","turn":1,"seconds":15.0}');
INSERT INTO "events" VALUES(78,2,1788858231.0,0.0,NULL,'{"type":"TimerChanged","turn":2,"seconds":15.0}');
INSERT INTO "events" VALUES(79,2,1788858231.0,0.0,NULL,'{"type":"TimerChanged","turn":4,"seconds":15.0}');
INSERT INTO "events" VALUES(80,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(81,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(82,2,1788858231.0,0.0,NULL,'{"type":"Hurried","turn":4,"seconds":10}');
INSERT INTO "events" VALUES(83,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":4,"phase":"waiting","seconds":null}');
INSERT INTO "events" VALUES(84,2,1788858231.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"guessing","seconds":45.0}');
INSERT INTO "events" VALUES(85,2,1788858234.0,3.0,NULL,'{"type":"Guessed","turn":1,"guesser":3,"text":"Köter","verdict":"no","reason":"different","device":3}');
INSERT INTO "events" VALUES(86,2,1788858236.0,5.0,NULL,'{"type":"Guessed","turn":1,"guesser":2,"text":"Hund","verdict":"yes","reason":"exact","device":2}');
INSERT INTO "events" VALUES(87,2,1788858236.0,5.0,NULL,'{"type":"GuessOverruled","turn":1,"guess":0,"verdict":"yes"}');
INSERT INTO "events" VALUES(88,2,1788858236.0,5.0,NULL,'{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(89,2,1788858236.0,5.0,NULL,'{"type":"CardWon","side":2,"card":1}');
INSERT INTO "events" VALUES(90,2,1788858236.0,5.0,NULL,'{"type":"WordAmended","word":0,"entry":{"word":"der Hund / Köter","meaning":"dog","category":"","level":null,"picture":null,"topic":""}}');
INSERT INTO "events" VALUES(91,2,1788858236.0,5.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"guessing","seconds":45.0}');
INSERT INTO "events" VALUES(92,2,1788858236.0,5.0,NULL,'{"type":"DrawingBlanked","turn":2}');
INSERT INTO "events" VALUES(93,2,1788858236.0,5.0,NULL,'{"type":"TurnEnded","turn":2,"outcome":"missed","winning_guess":null}');
INSERT INTO "events" VALUES(94,2,1788858236.0,5.0,NULL,'{"type":"CardDiscarded","side":1,"card":2}');
INSERT INTO "events" VALUES(95,2,1788858236.0,5.0,NULL,'{"type":"RulingUndone"}');
INSERT INTO "events" VALUES(96,2,1788858236.0,5.0,NULL,'{"type":"Paused","waiting":false}');
INSERT INTO "events" VALUES(97,2,1788858236.0,5.0,NULL,'{"type":"TimeLimitSet","seconds":389.375}');
INSERT INTO "events" VALUES(98,2,1788858236.0,5.0,NULL,'{"type":"Resumed"}');
INSERT INTO "events" VALUES(99,2,1788858236.0,5.0,NULL,'{"type":"Dropped","pupil":3}');
INSERT INTO "events" VALUES(100,2,1788858256.0,25.0,NULL,'{"type":"GraceEnded","pupil":3}');
INSERT INTO "events" VALUES(101,2,1788858258.0,27.0,NULL,'{"type":"Returned","pupil":3}');
INSERT INTO "events" VALUES(102,2,1788858258.0,27.0,NULL,'{"type":"Arrived","pupil":6,"side":3}');
INSERT INTO "events" VALUES(103,2,1788858258.0,27.0,NULL,'{"type":"Left","pupil":6}');
INSERT INTO "events" VALUES(104,2,1788858258.0,27.0,NULL,'{"type":"Paused","waiting":false}');
INSERT INTO "events" VALUES(105,2,1788858258.0,27.0,NULL,'{"type":"Dropped","pupil":5}');
INSERT INTO "events" VALUES(106,2,1788858258.0,27.0,NULL,'{"type":"Dropped","pupil":2}');
INSERT INTO "events" VALUES(107,2,1788858258.0,27.0,NULL,'{"type":"Dropped","pupil":3}');
INSERT INTO "events" VALUES(108,3,1789463058.0,0.0,NULL,'{"type":"GameStarted","settings":{"kind":"draw_out","teams":true,"minutes":null,"strictness":"standard","word_sheet":false,"warm_up":false,"word_bank":false,"peek_seconds":3,"extra_seconds":15,"late_tap_seconds":2,"mode":"first","at_tables":false,"ready_seconds":20,"offer_seconds":10,"grace_seconds":20,"reveal_seconds":15,"squares":99,"draw_seconds":60,"hint_seconds":20,"own_team_guesses":false,"rounds":7,"at_once_seconds":120,"in_turn_seconds":45,"guess_seconds":45,"private_screen":false},"sides":[[2,3],[4,6]],"deck":"test","language":"de","words":[{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},{"word":"der Löwe","meaning":"lion","category":"","level":null,"picture":null,"topic":""},{"word":"das Pferd","meaning":"horse","category":"","level":null,"picture":null,"topic":""},{"word":"die Maus","meaning":"mouse","category":"","level":null,"picture":null,"topic":""},{"word":"der Vogel","meaning":"bird","category":"","level":null,"picture":null,"topic":""}],"cards":[{"blue":0},{"blue":1},{"blue":2},{"blue":3},{"blue":4},{"blue":5}],"categories":{"blue":"any word"},"board":["blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue","blue"],"sheet":[],"drawn_before":{}}');
INSERT INTO "events" VALUES(109,3,1789463058.0,0.0,NULL,'{"type":"Rolled","side":0,"number":1}');
INSERT INTO "events" VALUES(110,3,1789463058.0,0.0,NULL,'{"type":"PieceMoved","side":0,"square":1}');
INSERT INTO "events" VALUES(111,3,1789463058.0,0.0,NULL,'{"type":"Dealt","turn":1,"round":1,"side":0,"drawer":2,"card":0,"word":0,"colour":"blue","entry":{"word":"der Hund","meaning":"dog","category":"","level":null,"picture":null,"topic":""},"key":"Hund","number":null,"device":null,"seats":[{"pupil":4,"side":1,"means":"aloud","device":null},{"pupil":6,"side":1,"means":"aloud","device":null}],"guessing_sides":[1],"for_opponents":true,"mode":"first"}');
INSERT INTO "events" VALUES(112,3,1789463058.0,0.0,NULL,'{"type":"PhaseBegan","turn":1,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(113,3,1789463058.0,0.0,NULL,'{"type":"InkBegan","turn":1}');
INSERT INTO "events" VALUES(114,3,1789463062.0,4.0,NULL,'{"type":"Guessed","turn":1,"guesser":4,"text":null,"verdict":"yes","reason":"spoken","device":null}');
INSERT INTO "events" VALUES(115,3,1789463062.0,4.0,NULL,'{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":0}');
INSERT INTO "events" VALUES(116,3,1789463062.0,4.0,NULL,'{"type":"Released","side":1}');
INSERT INTO "events" VALUES(117,3,1789463062.0,4.0,NULL,'{"type":"RulingUndone"}');
INSERT INTO "events" VALUES(118,3,1789463062.0,4.0,NULL,'{"type":"GuessWithdrawn","turn":1,"guess":0}');
INSERT INTO "events" VALUES(119,3,1789463062.0,4.0,NULL,'{"type":"Paused","waiting":false}');
INSERT INTO "events" VALUES(120,3,1789463062.0,4.0,NULL,'{"type":"Resumed"}');
INSERT INTO "events" VALUES(121,3,1789463064.0,6.0,NULL,'{"type":"Guessed","turn":1,"guesser":6,"text":null,"verdict":"yes","reason":"spoken","device":null}');
INSERT INTO "events" VALUES(122,3,1789463064.0,6.0,NULL,'{"type":"TurnEnded","turn":1,"outcome":"guessed","winning_guess":1}');
INSERT INTO "events" VALUES(123,3,1789463064.0,6.0,NULL,'{"type":"Released","side":1}');
INSERT INTO "events" VALUES(124,3,1789463064.0,6.0,NULL,'{"type":"Rolled","side":1,"number":1}');
INSERT INTO "events" VALUES(125,3,1789463064.0,6.0,NULL,'{"type":"PieceMoved","side":1,"square":1}');
INSERT INTO "events" VALUES(126,3,1789463064.0,6.0,NULL,'{"type":"Dealt","turn":2,"round":1,"side":1,"drawer":4,"card":1,"word":1,"colour":"blue","entry":{"word":"die Katze","meaning":"cat","category":"","level":null,"picture":null,"topic":""},"key":"Katze","number":null,"device":null,"seats":[{"pupil":2,"side":0,"means":"aloud","device":null},{"pupil":3,"side":0,"means":"aloud","device":null}],"guessing_sides":[0],"for_opponents":true,"mode":"first"}');
INSERT INTO "events" VALUES(127,3,1789463064.0,6.0,NULL,'{"type":"PhaseBegan","turn":2,"phase":"live","seconds":60.0}');
INSERT INTO "events" VALUES(128,3,1789463064.0,6.0,NULL,'{"type":"InkBegan","turn":2}');
INSERT INTO "events" VALUES(129,3,1789463064.0,6.0,NULL,'{"type":"TurnEnded","turn":2,"outcome":"foul","winning_guess":null}');
INSERT INTO "events" VALUES(130,3,1789463064.0,6.0,NULL,'{"type":"HeldBack","side":0,"colour":"blue"}');
INSERT INTO "events" VALUES(131,3,1789463064.0,6.0,NULL,'{"type":"Paused","waiting":false}');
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
INSERT INTO "games" VALUES(1,1,1,1,'draw_out',1788253200.0,231.0,1);
INSERT INTO "games" VALUES(2,2,1,1,'whats_missing',1788858231.0,27.0,0);
INSERT INTO "games" VALUES(3,3,1,1,'draw_out',1789463058.0,6.0,0);
CREATE TABLE ink (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    turn INTEGER NOT NULL,
    marks TEXT NOT NULL
);
INSERT INTO "ink" VALUES(12,1,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649EC83079F259E61767F917001198251D71F1C98AC90C67192700D1810300857234D0');
INSERT INTO "ink" VALUES(13,1,2,X'789C9B3EB17D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649E7856EBC7E4C967995F9CE55F0044609674C4C5272B26339C659C0044070E00000DAB36BF');
INSERT INTO "ink" VALUES(14,1,3,X'789C9B3EB17D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649E788E81513462F2E4B3CC2FCEF22F0022304B3AE2E293159319CE324E00A2030700415C360C');
INSERT INTO "ink" VALUES(15,2,1,X'789C9B3EA97D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A9879BC0262D29CF2C485D9C915FBEA4342F257F3203E3FFC9CC0CCC93191818264F3BCBFCE22CFF0220BAF8E000840116928EB8F8640503849AC670967102105DFCF300C23870000038754DDE');
INSERT INTO "ink" VALUES(16,2,2,X'789C9B3EA97D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A9879BC0262D29CF2C485D9C915FBE342927312F7B1203E3246686490C67853B264F3ECBFCE22CFF022002B3A4232E3E593199E12CE304203A7000004D63401C');
INSERT INTO "ink" VALUES(17,2,4,X'789C9B3EB17D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649EC83079F259E61767F917001198251D71F1C98AC90C67192700D1810300857234D0');
INSERT INTO "ink" VALUES(18,3,1,X'789C9B3EB17D49496541EAB2E292A2FCECD44599294B7232F3529794E4E7E72C2E48CD5B969C9F935F5AB45CD9000C969667A694649CB66FA97AE8BE4EA47A59417E665E49F1842529F979A98727324C649EC83079F259E61767F917001198251D71F1C98AC90C67192700D1810300857234D0');
CREATE TABLE lesson_games (lesson_id INTEGER NOT NULL REFERENCES lessons, game_id INTEGER NOT NULL REFERENCES games, first_utc REAL NOT NULL, last_utc REAL NOT NULL, PRIMARY KEY (game_id, lesson_id));
INSERT INTO "lesson_games" VALUES(1,1,1788253200.0,1788253431.0);
INSERT INTO "lesson_games" VALUES(2,2,1788858231.0,1788858236.0);
INSERT INTO "lesson_games" VALUES(3,3,1789463058.0,1789463064.0);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    utc REAL NOT NULL
);
INSERT INTO "lessons" VALUES(1,1788253200.0);
INSERT INTO "lessons" VALUES(2,1788858231.0);
INSERT INTO "lessons" VALUES(3,1789463058.0);
CREATE TABLE merges (
    id INTEGER PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils
);
INSERT INTO "merges" VALUES(5,1);
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "preferences" VALUES('simulated','true');
INSERT INTO "preferences" VALUES('unswept','false');
INSERT INTO "preferences" VALUES('room','{"class_id":1,"listed":true,"code":"WNNHV","key":"s_1_oowcD6Qx","remote":"7RtEUQBCNaQ02IDfGhhrP32h","port":null,"locked":false,"scores_hidden":false,"devices":{"1":{"id":1,"token":"Eo4as7t90DyZOLPg5AVxM9pb","pupils":[5],"borrowers":[]},"2":{"id":2,"token":"-EJnZYtWiHoIKa_lxo665CgQ","pupils":[2],"borrowers":[]},"3":{"id":3,"token":"Wd_3xPbyND0Tu57nGRDgClQF","pupils":[3],"borrowers":[]}},"games":{"5":2,"2":2,"3":2,"6":2},"removed":[]}');
INSERT INTO "preferences" VALUES('set-up draw_out','{"class_name":"","names":"","away":[],"deck":"draw-out-en","words":"","language":"","levels":[],"topics":[],"teams":"","shuffle":false,"own_team_guesses":false,"full_game":false,"word_sheet":false,"private_screen":false,"warm_up":false,"word_bank":false,"strictness":"standard","numbers":{"minutes":"20"}}');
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
INSERT INTO "pupils" VALUES(4,1,'Deleted pupil 1',NULL,1);
INSERT INTO "pupils" VALUES(6,1,'Eli',3,NULL);
CREATE INDEX events_by_game ON events (game_id);
CREATE INDEX ink_by_turn ON ink (game_id, turn);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',6);
INSERT INTO "sqlite_sequence" VALUES('lessons',3);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
PRAGMA user_version=2;
