BEGIN TRANSACTION;
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',1,1.79873900859733414645e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"version":1,"at":1798739008.5973341},{"type":"SeatTaken","seat":1,"user":{"id":"98282addfa2add3afff92a0e","name":"Galya","bot_level":"STRONG"},"version":1,"at":1798739008.5973341},{"type":"GameStarted","game_id":"a2fb95c1499d2fdad6d81de3","version":1,"at":1798739008.5973341}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',2,1.79873900882576179499e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":2,"at":1798739008.8257618}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',3,1.79873900982774686816e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10D","target":"9D"},"timed_out":false,"version":3,"at":1798739009.8277469},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"10D"}],"version":3,"at":1798739009.8277469}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',4,1.79873901082814598084e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":4,"at":1798739010.828146}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',5,1.79873901087113523484e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TRANSFER","card":"AH"},"timed_out":false,"version":5,"at":1798739010.8711352}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',6,1.79873901187777328488e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"AC"},"timed_out":false,"version":6,"at":1798739011.8777733}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',7,1.79873901288406395915e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":7,"at":1798739012.884064},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"AC","defence":"AD"},{"attack":"AH","defence":null}],"version":7,"at":1798739012.884064}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',8,1.79873901298829770092e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":8,"at":1798739012.9882977}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',9,1.79873901398887538908e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":9,"at":1798739013.9888754}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',10,1.79873901409942841527e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":10,"at":1798739014.0994284}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',11,1.79873901510077238079e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"KD"},"timed_out":false,"version":11,"at":1798739015.1007724},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"KC","defence":"AC"},{"attack":"KD","defence":"AD"}],"version":11,"at":1798739015.1007724},{"type":"GameEnded","game_id":"a2fb95c1499d2fdad6d81de3","players":[{"seat":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"98282addfa2add3afff92a0e","name":"Galya","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":11,"at":1798739015.1007724}]}');
INSERT INTO "changes" VALUES('3d54f3e1fdfafb5b17bc127c',1,1.79873901520870470996e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"version":1,"at":1798739015.2087047},{"type":"SeatTaken","seat":1,"user":{"id":"649e086d3f1891df22a5724f","name":"Galya","bot_level":"STRONG"},"version":1,"at":1798739015.2087047},{"type":"GameStarted","game_id":"ca6ef0acf0064da5c7b436f1","version":1,"at":1798739015.2087047}]}');
INSERT INTO "changes" VALUES('d3ade2421dee039b1b18355d',12,1.79873901520870470996e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"reason":"MOVED","version":12,"at":1798739015.2087047}]}');
INSERT INTO "changes" VALUES('b29f991c1ef269be6fd87ba7',1,1.79873901543134379391e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"version":1,"at":1798739015.4313438},{"type":"SeatTaken","seat":1,"user":{"id":"fc61053ea0d7c0c7dc1d7bcc","name":"Galya","is_puppet":true},"version":1,"at":1798739015.4313438},{"type":"GameStarted","game_id":"be112419c209c348dbfd5d53","version":1,"at":1798739015.4313438}]}');
INSERT INTO "changes" VALUES('b29f991c1ef269be6fd87ba7',2,1798739015.94316,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":true,"version":2,"at":1798739015.94316}]}');
INSERT INTO "changes" VALUES('b29f991c1ef269be6fd87ba7',3,1.79873901607602524753e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":3,"at":1798739016.0760252},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"6S","defence":null}],"version":3,"at":1798739016.0760252},{"type":"GameEnded","game_id":"be112419c209c348dbfd5d53","players":[{"seat":0,"user":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"fc61053ea0d7c0c7dc1d7bcc","name":"Galya","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":3,"at":1798739016.0760252}]}');
INSERT INTO "changes" VALUES('b29f991c1ef269be6fd87ba7',4,1.79873901614614462854e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"reason":"MOVED","version":4,"at":1798739016.1461446}]}');
INSERT INTO "changes" VALUES('cc36de67f02e807ef3cc269e',1,1.79873901614614462854e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"version":1,"at":1798739016.1461446},{"type":"SeatTaken","seat":1,"user":{"id":"23981d5a876603cc911b45e9","name":"Nadya","is_puppet":true},"version":1,"at":1798739016.1461446},{"type":"GameStarted","game_id":"e9ec783f211937031fbcd042","version":1,"at":1798739016.1461446}]}');
INSERT INTO "changes" VALUES('cc36de67f02e807ef3cc269e',2,1.79873901619863152496e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":false,"version":2,"at":1798739016.1986315}]}');
INSERT INTO "changes" VALUES('a348308ce02a8221f4192f56',1,1.79873901634319448466e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"39f124cb2848f21fcdfd624e","name":"Host"},"version":1,"at":1798739016.3431945}]}');
INSERT INTO "changes" VALUES('a348308ce02a8221f4192f56',2,1.7987390165100939274e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"edc555f9e8e1bcdd49a20991","name":"Removed"},"version":2,"at":1798739016.510094}]}');
INSERT INTO "changes" VALUES('a348308ce02a8221f4192f56',3,1.79873901663225364681e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"edc555f9e8e1bcdd49a20991","name":"Removed"},"reason":"REMOVED","version":3,"at":1798739016.6322536}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',1,1.79873901734657359128e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"version":1,"at":1798739017.3465736}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',2,1.79873901743823337551e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"version":2,"at":1798739017.4382334},{"type":"GameStarted","game_id":"1e8650b0fe76f6ec19b8b5d2","version":2,"at":1798739017.4382334}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',3,1.79873901768009829523e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":3,"at":1798739017.6800983}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',4,1.79873901772574186323e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JS","target":"9S"},"timed_out":false,"version":4,"at":1798739017.7257419}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',5,1.79873901773981356624e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":5,"at":1798739017.7398136}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',6,1.7987390177810339927e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":6,"at":1798739017.781034},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"9S","defence":"JS"},{"attack":"JH","defence":null}],"version":6,"at":1798739017.781034},{"type":"CardsDrawn","seat":0,"count":2,"version":6,"at":1798739017.781034}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',7,1.7987390178113656044e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QC"},"timed_out":false,"version":7,"at":1798739017.8113656}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',8,1.79873901783910918232e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JH","target":"QC"},"timed_out":false,"version":8,"at":1798739017.8391092},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"QC","defence":"JH"}],"version":8,"at":1798739017.8391092},{"type":"CardsDrawn","seat":0,"count":1,"version":8,"at":1798739017.8391092}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',9,1.79873901785162448882e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":9,"at":1798739017.8516245}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',10,1.79873901788026785853e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"9C"},"timed_out":false,"version":10,"at":1798739017.8802679}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',11,1.79873901790312361714e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":11,"at":1798739017.9031236}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',12,1.79873901793793058391e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KD","target":"9D"},"timed_out":false,"version":12,"at":1798739017.9379306}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',13,1.79873901795737838743e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":13,"at":1798739017.9573784}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',14,1.79873901799588227275e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QS","target":"9S"},"timed_out":false,"version":14,"at":1798739017.9958823}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',15,1.79873901801960253722e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":15,"at":1798739018.0196025}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',16,1.79873901805499696732e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AS","target":"KS"},"timed_out":false,"version":16,"at":1798739018.054997},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9C","defence":"KC"},{"attack":"9D","defence":"KD"},{"attack":"9S","defence":"QS"},{"attack":"KS","defence":"AS"}],"version":16,"at":1798739018.054997},{"type":"CardsDrawn","seat":1,"count":3,"version":16,"at":1798739018.054997},{"type":"CardsDrawn","seat":0,"count":4,"version":16,"at":1798739018.054997}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',17,1798739018.06348,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":17,"at":1798739018.06348}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',18,1.79873901807901453975e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JS","target":"10S"},"timed_out":false,"version":18,"at":1798739018.0790145}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',19,1.79873901812097263331e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":19,"at":1798739018.1209726}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',20,1.79873901813008141518e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"JC"},"timed_out":false,"version":20,"at":1798739018.1300814}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',21,1.79873901817357516284e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":21,"at":1798739018.1735752}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',22,1.79873901818647265434e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"AD"},"timed_out":false,"version":22,"at":1798739018.1864727}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',23,1.79873901823047566408e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":23,"at":1798739018.2304757}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',24,1.79873901824737691878e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":24,"at":1798739018.247377}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',25,1.79873901828564095495e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AH"},"timed_out":false,"version":25,"at":1798739018.285641},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"10S","defence":"JS"},{"attack":"JC","defence":"AC"},{"attack":"AD","defence":"QH"},{"attack":"10H","defence":null},{"attack":"AH","defence":null}],"version":25,"at":1798739018.285641},{"type":"CardsDrawn","seat":0,"count":2,"version":25,"at":1798739018.285641}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',26,1.79873901829825925827e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":26,"at":1798739018.2982593}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',27,1.79873901831351280214e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"10D"},"timed_out":false,"version":27,"at":1798739018.3135128},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"10D","defence":"JD"}],"version":27,"at":1798739018.3135128}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',28,1.79873901833907723422e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":28,"at":1798739018.3390772}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',29,1.79873901835869240764e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"9H","target":"10C"},"timed_out":false,"version":29,"at":1798739018.3586924}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',30,1.79873901839176249502e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":30,"at":1798739018.3917625}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',31,1.79873901840552353863e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KH","target":"10S"},"timed_out":false,"version":31,"at":1798739018.4055235},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"10C","defence":"9H"},{"attack":"10S","defence":"KH"}],"version":31,"at":1798739018.4055235},{"type":"GameEnded","game_id":"1e8650b0fe76f6ec19b8b5d2","players":[{"seat":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"card_count":8,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"ffc78b7efdf215fb337f8f45c1e8323c99572f6f13eb2186fe3ec4d69ebcfb95","entropy":["",""],"seed":"5fa42c7e86d6d140c2e061a25186808cdf84a0105f8b5b21682a8de5e2cdcefb"},"version":31,"at":1798739018.4055235}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',32,1.79873901857015371322e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"reason":"LEFT","version":32,"at":1798739018.5701537}]}');
INSERT INTO "changes" VALUES('d440d784c439cec26262924a',33,1.79873901860330891611e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"reason":"LEFT","version":33,"at":1798739018.603309}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',1,1.79873901867589592934e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"version":1,"at":1798739018.675896}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',2,1.79873901874077248572e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"version":2,"at":1798739018.7407725},{"type":"GameStarted","game_id":"51e51bac9ca9b219d5762d99","version":2,"at":1798739018.7407725}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',3,1.79873901889546895021e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":3,"at":1798739018.895469}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',4,1.79873901901208233834e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QC","target":"10C"},"timed_out":false,"version":4,"at":1798739019.0120823}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',5,1.7987390191686952114e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":5,"at":1798739019.1686952}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',6,1.79873901926071095465e+09,'{"format":5,"value":[{"type":"MessageSent","message":{"id":"906e0e8777d41a9290299798-1","number":1,"author":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"text":"Привет","sent_at":1798739019.260711},"version":6,"at":1798739019.260711}]}');
INSERT INTO "changes" VALUES('906e0e8777d41a9290299798',7,1.79873901950739216804e+09,'{"format":5,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"recipient":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"version":7,"at":1798739019.5073922}]}');
INSERT INTO "changes" VALUES('161727b10c2195df0b66ec5f',1,1.79873901985274767872e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"418190c13f835598e8141026","name":"Cat"},"version":1,"at":1798739019.8527477}]}');
INSERT INTO "changes" VALUES('161727b10c2195df0b66ec5f',2,1.79873901998570513726e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"198429714075d72aa85d091c","name":"Yasha","bot_level":"EASY"},"version":2,"at":1798739019.9857051}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',1,1798739021.30588,'{"format":5,"value":[]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',2,1.79873902137329983712e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"version":2,"at":1798739021.3732998}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',3,1.798739021434176445e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"version":3,"at":1798739021.4341764},{"type":"GameStarted","game_id":"08c5dec0a380c518c2274cc2","version":3,"at":1798739021.4341764}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',4,1.79873902152999329568e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":4,"at":1798739021.5299933}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',5,1.7987390215736377239e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JC","target":"9C"},"timed_out":false,"version":5,"at":1798739021.5736377}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',6,1.79873902158141231542e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":6,"at":1798739021.5814123}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',7,1.79873902162239384652e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10H","target":"9H"},"timed_out":false,"version":7,"at":1798739021.6223938}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',8,1.79873902163532209397e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":8,"at":1798739021.635322}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',9,1.79873902167768716809e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"JS"},"timed_out":false,"version":9,"at":1798739021.6776872},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9C","defence":"JC"},{"attack":"9H","defence":"10H"},{"attack":"JS","defence":"QS"}],"version":9,"at":1798739021.6776872},{"type":"CardsDrawn","seat":0,"count":3,"version":9,"at":1798739021.6776872},{"type":"CardsDrawn","seat":1,"count":3,"version":9,"at":1798739021.6776872}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',10,1.79873902168765473358e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":10,"at":1798739021.6876547}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',11,1.79873902169612932206e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KD","target":"9D"},"timed_out":false,"version":11,"at":1798739021.6961293}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',12,1.79873902173994517326e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":12,"at":1798739021.7399452}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',13,1.79873902175228571895e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AS","target":"KS"},"timed_out":false,"version":13,"at":1798739021.7522857}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',14,1.79873902178953051569e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":14,"at":1798739021.7895305}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',15,1.79873902180677533151e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"9S","target":"AC"},"timed_out":false,"version":15,"at":1798739021.8067753},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9D","defence":"KD"},{"attack":"KS","defence":"AS"},{"attack":"AC","defence":"9S"}],"version":15,"at":1798739021.8067753},{"type":"CardsDrawn","seat":1,"count":3,"version":15,"at":1798739021.8067753},{"type":"CardsDrawn","seat":0,"count":3,"version":15,"at":1798739021.8067753}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',16,1.79873902181542229651e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":16,"at":1798739021.8154223}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',17,1.79873902183450818065e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"JH"},"timed_out":false,"version":17,"at":1798739021.8345082}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',18,1.79873902186419177056e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QC"},"timed_out":false,"version":18,"at":1798739021.8641918}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',19,1.79873902189616870876e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":19,"at":1798739021.8961687},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"JH","defence":"QH"},{"attack":"QC","defence":null}],"version":19,"at":1798739021.8961687}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',20,1.79873902193072891233e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":20,"at":1798739021.930729}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',21,1.79873902195550036424e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":21,"at":1798739021.9555004},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"KC","defence":null}],"version":21,"at":1798739021.9555004}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',22,1.79873902198918318752e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":22,"at":1798739021.9891832}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',23,1798739022.01108,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":23,"at":1798739022.01108}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',24,1.79873902204220676424e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AH"},"timed_out":false,"version":24,"at":1798739022.0422068},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"AD","defence":null},{"attack":"AH","defence":null}],"version":24,"at":1798739022.0422068}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',25,1.79873902205351328853e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":25,"at":1798739022.0535133}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',26,1.7987390220700793267e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":26,"at":1798739022.0700793},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"10S","defence":null}],"version":26,"at":1798739022.0700793},{"type":"GameEnded","game_id":"08c5dec0a380c518c2274cc2","players":[{"seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"card_count":12,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"02ba09e79e7a1da1ef9495f299b5e8d994120631642a35c3d65028d7d710edab","entropy":["",""],"seed":"225f100cdf906663da2bd915ec69866227825a35d164302eefd6959ddf325e63"},"version":26,"at":1798739022.0700793}]}');
INSERT INTO "changes" VALUES('4967ccf3e911fd0c5103d96a',27,1.79873902247764945027e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"reason":"MOVED","version":27,"at":1798739022.4776495},{"type":"SeatLeft","seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"reason":"MOVED","version":27,"at":1798739022.4776495}]}');
INSERT INTO "changes" VALUES('9bea74a8961fa67a1ed09ae5',1,1.79873902247764945027e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"version":1,"at":1798739022.4776495},{"type":"SeatTaken","seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"version":1,"at":1798739022.4776495},{"type":"GameStarted","game_id":"f4ddca119e3e8c34d2e4ab3f","version":1,"at":1798739022.4776495}]}');
INSERT INTO "changes" VALUES('9bea74a8961fa67a1ed09ae5',2,1.79873902269169116019e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"reason":"LEFT","version":2,"at":1798739022.6916912},{"type":"GameEnded","game_id":"f4ddca119e3e8c34d2e4ab3f","players":[{"seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"card_count":6,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true},"card_count":0,"is_awaited":false,"has_passed":false,"place":2,"outcome":"LEFT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"100228c29130bcab4419645efb1d94798e5ed34a5ccab66cbb9ac124970bec44","entropy":["",""],"seed":"77deb577954eeb4caf78652d13e7b242dd7ba20d903a32447b560f8d4b26b0da"},"version":2,"at":1798739022.6916912}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0005');
CREATE TABLE entrants (
	tournament_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR, 
	points INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	is_paused BOOLEAN NOT NULL, 
	is_playing BOOLEAN NOT NULL, 
	joined_at FLOAT NOT NULL, 
	played_at FLOAT NOT NULL, 
	left_at FLOAT NOT NULL, 
	PRIMARY KEY (tournament_id, user_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('94b5f9f8223ec1492d339524','6dc7a01531727e23a96ca0fd','9bea74a8961fa67a1ed09ae5',50,1,0,0,1.79873902225878262522e+09,1.79873902269169116019e+09,0.0);
INSERT INTO "entrants" VALUES('94b5f9f8223ec1492d339524','a3f53aeaacb39f4a1cd1c4e2','9bea74a8961fa67a1ed09ae5',0,1,1,0,1.79873902236306285854e+09,0.0,1.79873902269169116019e+09);
INSERT INTO "entrants" VALUES('20d86bbbfe542cfacea9436c','6dc7a01531727e23a96ca0fd',NULL,0,0,0,0,1.79873902285114622111e+09,0.0,0.0);
CREATE TABLE game_labels (
	game_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	external_ref VARCHAR, 
	league VARCHAR, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_labels" VALUES('08c5dec0a380c518c2274cc2',1.7987390220700793267e+09,'final','weekly');
INSERT INTO "game_labels" VALUES('f4ddca119e3e8c34d2e4ab3f',1.79873902269169116019e+09,NULL,'weekly');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_players" VALUES('791109a895811ec3e3788133',1.79873901840552353863e+09,'1e8650b0fe76f6ec19b8b5d2',1,1);
INSERT INTO "game_players" VALUES('e4cf2f7fed4e705392c03d45',1.79873901840552353863e+09,'1e8650b0fe76f6ec19b8b5d2',1,1);
INSERT INTO "game_players" VALUES('6dc7a01531727e23a96ca0fd',1.7987390220700793267e+09,'08c5dec0a380c518c2274cc2',0,0);
INSERT INTO "game_players" VALUES('a3f53aeaacb39f4a1cd1c4e2',1.7987390220700793267e+09,'08c5dec0a380c518c2274cc2',0,0);
INSERT INTO "game_players" VALUES('6dc7a01531727e23a96ca0fd',1.79873902269169116019e+09,'f4ddca119e3e8c34d2e4ab3f',1,0);
INSERT INTO "game_players" VALUES('a3f53aeaacb39f4a1cd1c4e2',1.79873902269169116019e+09,'f4ddca119e3e8c34d2e4ab3f',1,0);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, unrecorded_at FLOAT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('a2fb95c1499d2fdad6d81de3','{"format":5,"value":{"id":"a2fb95c1499d2fdad6d81de3","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","players":[{"seat":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"98282addfa2add3afff92a0e","name":"Galya","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798739015.1007724,"is_rated":false,"steps":[[1,1798739008.5973341,null,null,null,false],[2,1798739008.8257618,0,{"kind":"ATTACK","card":"9D"},null,false],[3,1798739009.8277469,1,{"kind":"DEFEND","card":"10D","target":"9D"},null,false],[4,1798739010.828146,1,{"kind":"ATTACK","card":"AC"},null,false],[5,1798739010.8711352,0,{"kind":"TRANSFER","card":"AH"},null,false],[6,1798739011.8777733,1,{"kind":"DEFEND","card":"AD","target":"AC"},null,false],[7,1798739012.884064,1,{"kind":"TAKE"},null,false],[8,1798739012.9882977,0,{"kind":"ATTACK","card":"KC"},null,false],[9,1798739013.9888754,1,{"kind":"DEFEND","card":"AC","target":"KC"},null,false],[10,1798739014.0994284,0,{"kind":"ATTACK","card":"KD"},null,false],[11,1798739015.1007724,1,{"kind":"DEFEND","card":"AD","target":"KD"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}}}}',1.79873901510077238079e+09);
INSERT INTO "games" VALUES('be112419c209c348dbfd5d53','{"format":5,"value":{"id":"be112419c209c348dbfd5d53","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","players":[{"seat":0,"user":{"id":"c65e47eb60f0db1d30814372","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"fc61053ea0d7c0c7dc1d7bcc","name":"Galya","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798739016.0760252,"is_rated":false,"steps":[[1,1798739015.4313438,null,null,null,false],[2,1798739015.94316,null,null,null,false],[3,1798739016.0760252,1,{"kind":"TAKE"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true}}}',1.79873901607602524753e+09);
INSERT INTO "games" VALUES('1e8650b0fe76f6ec19b8b5d2','{"format":5,"value":{"id":"1e8650b0fe76f6ec19b8b5d2","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KH","players":[{"seat":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"791109a895811ec3e3788133","name":""},"card_count":8,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"ffc78b7efdf215fb337f8f45c1e8323c99572f6f13eb2186fe3ec4d69ebcfb95","entropy":["",""],"seed":"5fa42c7e86d6d140c2e061a25186808cdf84a0105f8b5b21682a8de5e2cdcefb"},"ended_at":1798739018.4055235,"is_rated":true,"steps":[[2,1798739017.4382334,null,null,null,false],[3,1798739017.6800983,0,{"kind":"ATTACK","card":"9S"},null,false],[4,1798739017.7257419,1,{"kind":"DEFEND","card":"JS","target":"9S"},null,false],[5,1798739017.7398136,0,{"kind":"ATTACK","card":"JH"},null,false],[6,1798739017.781034,1,{"kind":"TAKE"},null,false],[7,1798739017.8113656,0,{"kind":"ATTACK","card":"QC"},null,false],[8,1798739017.8391092,1,{"kind":"DEFEND","card":"JH","target":"QC"},null,false],[9,1798739017.8516245,1,{"kind":"ATTACK","card":"9C"},null,false],[10,1798739017.8802679,0,{"kind":"DEFEND","card":"KC","target":"9C"},null,false],[11,1798739017.9031236,1,{"kind":"ATTACK","card":"9D"},null,false],[12,1798739017.9379306,0,{"kind":"DEFEND","card":"KD","target":"9D"},null,false],[13,1798739017.9573784,1,{"kind":"ATTACK","card":"9S"},null,false],[14,1798739017.9958823,0,{"kind":"DEFEND","card":"QS","target":"9S"},null,false],[15,1798739018.0196025,1,{"kind":"ATTACK","card":"KS"},null,false],[16,1798739018.054997,0,{"kind":"DEFEND","card":"AS","target":"KS"},null,false],[17,1798739018.06348,0,{"kind":"ATTACK","card":"10S"},null,false],[18,1798739018.0790145,1,{"kind":"DEFEND","card":"JS","target":"10S"},null,false],[19,1798739018.1209726,0,{"kind":"ATTACK","card":"JC"},null,false],[20,1798739018.1300814,1,{"kind":"DEFEND","card":"AC","target":"JC"},null,false],[21,1798739018.1735752,0,{"kind":"ATTACK","card":"AD"},null,false],[22,1798739018.1864727,1,{"kind":"DEFEND","card":"QH","target":"AD"},null,false],[23,1798739018.2304757,0,{"kind":"ATTACK","card":"10H"},null,false],[24,1798739018.247377,1,{"kind":"TAKE"},null,false],[25,1798739018.285641,0,{"kind":"ATTACK","card":"AH"},null,false],[26,1798739018.2982593,0,{"kind":"ATTACK","card":"10D"},null,false],[27,1798739018.3135128,1,{"kind":"DEFEND","card":"JD","target":"10D"},null,false],[28,1798739018.3390772,1,{"kind":"ATTACK","card":"10C"},null,false],[29,1798739018.3586924,0,{"kind":"DEFEND","card":"9H","target":"10C"},null,false],[30,1798739018.3917625,1,{"kind":"ATTACK","card":"10S"},null,false],[31,1798739018.4055235,0,{"kind":"DEFEND","card":"KH","target":"10S"},null,false]],"last_durak":null,"origin":null}}',NULL);
INSERT INTO "games" VALUES('08c5dec0a380c518c2274cc2','{"format":5,"value":{"id":"08c5dec0a380c518c2274cc2","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"10S","players":[{"seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":""},"card_count":12,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"02ba09e79e7a1da1ef9495f299b5e8d994120631642a35c3d65028d7d710edab","entropy":["",""],"seed":"225f100cdf906663da2bd915ec69866227825a35d164302eefd6959ddf325e63"},"ended_at":1798739022.0700793,"is_rated":false,"steps":[[3,1798739021.4341764,null,null,null,false],[4,1798739021.5299933,0,{"kind":"ATTACK","card":"9C"},null,false],[5,1798739021.5736377,1,{"kind":"DEFEND","card":"JC","target":"9C"},null,false],[6,1798739021.5814123,0,{"kind":"ATTACK","card":"9H"},null,false],[7,1798739021.6223938,1,{"kind":"DEFEND","card":"10H","target":"9H"},null,false],[8,1798739021.635322,0,{"kind":"ATTACK","card":"JS"},null,false],[9,1798739021.6776872,1,{"kind":"DEFEND","card":"QS","target":"JS"},null,false],[10,1798739021.6876547,1,{"kind":"ATTACK","card":"9D"},null,false],[11,1798739021.6961293,0,{"kind":"DEFEND","card":"KD","target":"9D"},null,false],[12,1798739021.7399452,1,{"kind":"ATTACK","card":"KS"},null,false],[13,1798739021.7522857,0,{"kind":"DEFEND","card":"AS","target":"KS"},null,false],[14,1798739021.7895305,1,{"kind":"ATTACK","card":"AC"},null,false],[15,1798739021.8067753,0,{"kind":"DEFEND","card":"9S","target":"AC"},null,false],[16,1798739021.8154223,0,{"kind":"ATTACK","card":"JH"},null,false],[17,1798739021.8345082,1,{"kind":"DEFEND","card":"QH","target":"JH"},null,false],[18,1798739021.8641918,0,{"kind":"ATTACK","card":"QC"},null,false],[19,1798739021.8961687,1,{"kind":"TAKE"},null,false],[20,1798739021.930729,0,{"kind":"ATTACK","card":"KC"},null,false],[21,1798739021.9555004,1,{"kind":"TAKE"},null,false],[22,1798739021.9891832,0,{"kind":"ATTACK","card":"AD"},null,false],[23,1798739022.01108,1,{"kind":"TAKE"},null,false],[24,1798739022.0422068,0,{"kind":"ATTACK","card":"AH"},null,false],[25,1798739022.0535133,0,{"kind":"ATTACK","card":"10S"},null,false],[26,1798739022.0700793,1,{"kind":"TAKE"},null,false]],"last_durak":null,"origin":null}}',NULL);
INSERT INTO "games" VALUES('f4ddca119e3e8c34d2e4ab3f','{"format":5,"value":{"id":"f4ddca119e3e8c34d2e4ab3f","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"6C","players":[{"seat":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":""},"card_count":6,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":2,"outcome":"LEFT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"100228c29130bcab4419645efb1d94798e5ed34a5ccab66cbb9ac124970bec44","entropy":["",""],"seed":"77deb577954eeb4caf78652d13e7b242dd7ba20d903a32447b560f8d4b26b0da"},"ended_at":1798739022.6916912,"is_rated":false,"steps":[[1,1798739022.4776495,null,null,null,false],[2,1798739022.6916912,1,null,"LEFT",false]],"last_durak":null,"origin":null}}',NULL);
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798739023.525,0.0,0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('791109a895811ec3e3788133','greeting',1.79873901926071095465e+09,'message 906e0e8777d41a9290299798','906e0e8777d41a9290299798',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, is_familiar BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('4967ccf3e911fd0c5103d96a','6dc7a01531727e23a96ca0fd',0,NULL,1798739021.30588,1.79882542130402159688e+09,1);
INSERT INTO "invitations" VALUES('4967ccf3e911fd0c5103d96a','a3f53aeaacb39f4a1cd1c4e2',0,NULL,1798739021.30588,1.79882542130402159688e+09,1);
CREATE TABLE league_points (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "league_points" VALUES('08c5dec0a380c518c2274cc2','6dc7a01531727e23a96ca0fd',100);
INSERT INTO "league_points" VALUES('08c5dec0a380c518c2274cc2','a3f53aeaacb39f4a1cd1c4e2',0);
INSERT INTO "league_points" VALUES('f4ddca119e3e8c34d2e4ab3f','6dc7a01531727e23a96ca0fd',50);
INSERT INTO "league_points" VALUES('f4ddca119e3e8c34d2e4ab3f','a3f53aeaacb39f4a1cd1c4e2',0);
CREATE TABLE link_codes (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, is_for_bots BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('906e0e8777d41a9290299798','CLASSIC',24,1,1.79873901867589592934e+09,'{"format":5,"value":{"id":"906e0e8777d41a9290299798","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"seated":[{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},{"id":"791109a895811ec3e3788133","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"0a353f77dafd62fdd0c30ff274f459155475c358a6cce531ac4aef5bc517b223","created_at":1798739018.675896,"is_deserted":false,"removed_ids":[],"invitation":null,"is_for_bots":false}}',0,'NORMAL',2,0,0,0);
INSERT INTO "lobby" VALUES('161727b10c2195df0b66ec5f','CLASSIC',36,0,1.79873901985274767872e+09,'{"format":5,"value":{"id":"161727b10c2195df0b66ec5f","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"418190c13f835598e8141026","name":"Cat"},"seated":[{"id":"418190c13f835598e8141026","name":"Cat"},{"id":"198429714075d72aa85d091c","name":"Yasha","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"04d29e8318e77719e3cb1d9573d8364f473385a219238f92f4e226c2f2315d4b","created_at":1798739019.8527477,"is_deserted":false,"removed_ids":[],"invitation":null,"is_for_bots":false}}',0,'NORMAL',4,0,0,0);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, changes BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0,4);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0,4);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0,2);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1,3);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE lost_seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "lost_seats" VALUES('edc555f9e8e1bcdd49a20991','a348308ce02a8221f4192f56','REMOVED',1.79873901663225364681e+09);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('906e0e8777d41a9290299798',1,'791109a895811ec3e3788133',1.79873901926071095465e+09,'Привет',1);
CREATE TABLE moderation_actions (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	action VARCHAR NOT NULL, 
	target_id VARCHAR NOT NULL, 
	reason VARCHAR, moderator_id VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "moderation_actions" VALUES('4b11dcd55e83a6b5f0a64267',1.79873902093421840671e+09,'promote','919aa6a7a694849cb1c09de1',NULL,NULL);
INSERT INTO "moderation_actions" VALUES('4812df69e57d864b6ce27acf',1.79873902102359104152e+09,'mute','0df2a2de72349d25165f3ed5','Rude','919aa6a7a694849cb1c09de1');
INSERT INTO "moderation_actions" VALUES('304d04e844fc66327bbe00f2',1.7987390226119389534e+09,'cancel-tournament','94b5f9f8223ec1492d339524',NULL,'919aa6a7a694849cb1c09de1');
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	at FLOAT NOT NULL, 
	notice VARCHAR NOT NULL, 
	for_site BOOLEAN NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, handled VARCHAR DEFAULT '' NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
INSERT INTO "outbox" VALUES('0657d13dd18d4ce8c08f5441',1,1798739017.454,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["e4cf2f7fed4e705392c03d45","791109a895811ec3e3788133"],"table_id":"d440d784c439cec26262924a","game_id":"1e8650b0fe76f6ec19b8b5d2","report_id":null,"external_ref":null,"tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd18ed9d00dae54c9',2,1798739018.422,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["e4cf2f7fed4e705392c03d45","791109a895811ec3e3788133"],"table_id":"d440d784c439cec26262924a","game_id":"1e8650b0fe76f6ec19b8b5d2","report_id":null,"external_ref":null,"tournament_id":null,"results":[{"seat":0,"user_id":"e4cf2f7fed4e705392c03d45","place":1,"outcome":"OUT","points":100,"rating_change":137.5},{"seat":1,"user_id":"791109a895811ec3e3788133","place":2,"outcome":"DURAK","points":0,"rating_change":-73.3}]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd18f45ab6c45deef',3,1798739018.746,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["e4cf2f7fed4e705392c03d45","791109a895811ec3e3788133"],"table_id":"906e0e8777d41a9290299798","game_id":"51e51bac9ca9b219d5762d99","report_id":null,"external_ref":null,"tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd1908e98181efe4f',4,1798739020.939,'{"format":5,"value":{"type":"AccountChanged","user_id":"919aa6a7a694849cb1c09de1"}}',0,1.7987390244728047847e+09,2,'',1.7987390224728047848e+09);
INSERT INTO "outbox" VALUES('0657d13dd191b788c1de7aec',5,1798739021.024,'{"format":5,"value":{"type":"AccountChanged","user_id":"0df2a2de72349d25165f3ed5"}}',0,1.79873902447282981876e+09,2,'',1.79873902247282981868e+09);
INSERT INTO "outbox" VALUES('0657d13dd19285f61f1459e7',6,1798739021.309,'{"format":5,"value":{"type":"SiteNotice","kind":"invited","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":"4967ccf3e911fd0c5103d96a","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd19322a6736d24ee',7,1798739021.375,'{"format":5,"value":{"type":"SiteNotice","kind":"invitation_accepted","user_ids":["a3f53aeaacb39f4a1cd1c4e2"],"table_id":"4967ccf3e911fd0c5103d96a","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd1942b7005c4a5ef',8,1798739021.444,'{"format":5,"value":{"type":"SiteNotice","kind":"invitation_accepted","user_ids":[],"table_id":"4967ccf3e911fd0c5103d96a","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd195458ddf21fbaa',9,1798739021.444,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":"4967ccf3e911fd0c5103d96a","game_id":"08c5dec0a380c518c2274cc2","report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd1963042cf48e2f0',10,1798739022.081,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":"4967ccf3e911fd0c5103d96a","game_id":"08c5dec0a380c518c2274cc2","report_id":null,"external_ref":"final","tournament_id":null,"results":[{"seat":0,"user_id":"6dc7a01531727e23a96ca0fd","place":1,"outcome":"OUT","points":100,"rating_change":null},{"seat":1,"user_id":"a3f53aeaacb39f4a1cd1c4e2","place":2,"outcome":"DURAK","points":0,"rating_change":null}]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd19770d93699571d',11,1798739022.153,'{"format":5,"value":{"type":"SiteNotice","kind":"tournament_started","user_ids":[],"table_id":null,"game_id":null,"report_id":null,"external_ref":null,"tournament_id":"94b5f9f8223ec1492d339524","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd19878bf076df748',12,1798739022.498,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":"9bea74a8961fa67a1ed09ae5","game_id":"f4ddca119e3e8c34d2e4ab3f","report_id":null,"external_ref":null,"tournament_id":"94b5f9f8223ec1492d339524","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd19900bd50c8f0ed',13,1798739022.618,'{"format":5,"value":{"type":"SiteNotice","kind":"tournament_ended","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":null,"game_id":null,"report_id":null,"external_ref":null,"tournament_id":"94b5f9f8223ec1492d339524","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('0657d13dd19a448fc8215e4b',14,1798739022.719,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"table_id":"9bea74a8961fa67a1ed09ae5","game_id":"f4ddca119e3e8c34d2e4ab3f","report_id":null,"external_ref":null,"tournament_id":"94b5f9f8223ec1492d339524","results":[{"seat":0,"user_id":"6dc7a01531727e23a96ca0fd","place":1,"outcome":"OUT","points":50,"rating_change":null},{"seat":1,"user_id":"a3f53aeaacb39f4a1cd1c4e2","place":2,"outcome":"LEFT","points":0,"rating_change":null}]}}',1,0.0,0,'',0.0);
CREATE TABLE parties (
	user_ids VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_ids), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, may_lapse BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('9e2e903c8b3576170f45d9b5',1.79873902366788625717e+09,1);
INSERT INTO "presence" VALUES('c65e47eb60f0db1d30814372',1.7987390220937507152e+09,1);
INSERT INTO "presence" VALUES('39f124cb2848f21fcdfd624e',1.79873902293042516702e+09,1);
INSERT INTO "presence" VALUES('edc555f9e8e1bcdd49a20991',1.79873902307433962822e+09,1);
INSERT INTO "presence" VALUES('e4cf2f7fed4e705392c03d45',1.79873902400744891164e+09,1);
INSERT INTO "presence" VALUES('791109a895811ec3e3788133',1.79873902408276844025e+09,1);
INSERT INTO "presence" VALUES('418190c13f835598e8141026',1.79873902650678014754e+09,1);
INSERT INTO "presence" VALUES('919aa6a7a694849cb1c09de1',1.79873902766951513287e+09,1);
INSERT INTO "presence" VALUES('0df2a2de72349d25165f3ed5',1.79873902085410952572e+09,1);
INSERT INTO "presence" VALUES('6dc7a01531727e23a96ca0fd',1.79873902803793215754e+09,1);
INSERT INTO "presence" VALUES('a3f53aeaacb39f4a1cd1c4e2',1.79873902782423353199e+09,0);
CREATE TABLE puzzle_progress (
	user_id VARCHAR NOT NULL, 
	level FLOAT NOT NULL, 
	tries INTEGER NOT NULL, 
	streak_days INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_progress" VALUES('9e2e903c8b3576170f45d9b5',1.6823450883131503275e+00,1,0,0);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('d3ade2421dee039b1b18355d','9e2e903c8b3576170f45d9b5',0);
INSERT INTO "read_markers" VALUES('3d54f3e1fdfafb5b17bc127c','9e2e903c8b3576170f45d9b5',0);
INSERT INTO "read_markers" VALUES('b29f991c1ef269be6fd87ba7','c65e47eb60f0db1d30814372',0);
INSERT INTO "read_markers" VALUES('cc36de67f02e807ef3cc269e','c65e47eb60f0db1d30814372',0);
INSERT INTO "read_markers" VALUES('a348308ce02a8221f4192f56','39f124cb2848f21fcdfd624e',0);
INSERT INTO "read_markers" VALUES('a348308ce02a8221f4192f56','edc555f9e8e1bcdd49a20991',0);
INSERT INTO "read_markers" VALUES('d440d784c439cec26262924a','e4cf2f7fed4e705392c03d45',0);
INSERT INTO "read_markers" VALUES('d440d784c439cec26262924a','791109a895811ec3e3788133',0);
INSERT INTO "read_markers" VALUES('906e0e8777d41a9290299798','e4cf2f7fed4e705392c03d45',0);
INSERT INTO "read_markers" VALUES('906e0e8777d41a9290299798','791109a895811ec3e3788133',1);
INSERT INTO "read_markers" VALUES('161727b10c2195df0b66ec5f','418190c13f835598e8141026',0);
INSERT INTO "read_markers" VALUES('4967ccf3e911fd0c5103d96a','6dc7a01531727e23a96ca0fd',0);
INSERT INTO "read_markers" VALUES('4967ccf3e911fd0c5103d96a','a3f53aeaacb39f4a1cd1c4e2',0);
INSERT INTO "read_markers" VALUES('9bea74a8961fa67a1ed09ae5','6dc7a01531727e23a96ca0fd',0);
INSERT INTO "read_markers" VALUES('9bea74a8961fa67a1ed09ae5','a3f53aeaacb39f4a1cd1c4e2',0);
CREATE TABLE recovery_keys (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	table_id VARCHAR, 
	message_id VARCHAR, 
	message_text VARCHAR, 
	resolved_at FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE "reviews" (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	renewed_at FLOAT NOT NULL, 
	progress FLOAT NOT NULL, 
	decisions VARCHAR, 
	PRIMARY KEY (user_id, game_id), 
	CONSTRAINT reviews_user_id_fkey FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT reviews_game_id_fkey FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, is_offline BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('9e2e903c8b3576170f45d9b5','3d54f3e1fdfafb5b17bc127c',0);
INSERT INTO "seats" VALUES('c65e47eb60f0db1d30814372','cc36de67f02e807ef3cc269e',0);
INSERT INTO "seats" VALUES('39f124cb2848f21fcdfd624e','a348308ce02a8221f4192f56',0);
INSERT INTO "seats" VALUES('e4cf2f7fed4e705392c03d45','906e0e8777d41a9290299798',0);
INSERT INTO "seats" VALUES('791109a895811ec3e3788133','906e0e8777d41a9290299798',0);
INSERT INTO "seats" VALUES('418190c13f835598e8141026','161727b10c2195df0b66ec5f',0);
INSERT INTO "seats" VALUES('6dc7a01531727e23a96ca0fd','9bea74a8961fa67a1ed09ae5',0);
CREATE TABLE solved_puzzles (
	user_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, puzzle_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "solved_puzzles" VALUES('9e2e903c8b3576170f45d9b5','p1');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, is_practice BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('d3ade2421dee039b1b18355d',12,NULL,1.79873901520870470996e+09,NULL,'{"format":5,"value":{"id":"d3ade2421dee039b1b18355d","version":12,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739008.5973341,"seed":"1e93d50a3272b3f7f865917a345e3ca222ab228be4eae2b4297a9fb39b64543e","seats":[],"match":{"id":"a2fb95c1499d2fdad6d81de3","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":[],"1":["AH","AS"]},"stock":[],"bout":{"number":3,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS","9D","10D","KC","KD","AC","AD"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"has_strict_turns":true},"users":{"0":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"1":{"id":"98282addfa2add3afff92a0e","name":"Galya","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":7,"beaten_version":11,"clock_started_at":1798739015.1007724,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}},"puzzle_try":{"puzzle_id":"p1","state":"SOLVED","was_hinted":false}},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739075.1007724,"ends_by":1798739315.1007724,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901520870470996e+09,0,1);
INSERT INTO "tables" VALUES('3d54f3e1fdfafb5b17bc127c',1,1.79873931520870471005e+09,NULL,1,'{"format":5,"value":{"id":"3d54f3e1fdfafb5b17bc127c","version":1,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739015.2087047,"seed":"37851dd41ab0018fc12b1e37630de21cad474480889f5119f01d240e51a3a8fb","seats":[{"number":0,"user":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"taken_version":1,"taken_at":1798739015.2087047},{"number":1,"user":{"id":"649e086d3f1891df22a5724f","name":"Galya","bot_level":"STRONG"},"taken_version":1,"taken_at":1798739015.2087047}],"match":{"id":"ca6ef0acf0064da5c7b436f1","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"users":{"0":{"id":"9e2e903c8b3576170f45d9b5","name":"Solver"},"1":{"id":"649e086d3f1891df22a5724f","name":"Galya","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739015.2087047,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"source":{"game_id":"a2fb95c1499d2fdad6d81de3","frame":0}},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901520870470996e+09,0,1);
INSERT INTO "tables" VALUES('b29f991c1ef269be6fd87ba7',4,NULL,1.79873901614614462854e+09,NULL,'{"format":5,"value":{"id":"b29f991c1ef269be6fd87ba7","version":4,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739015.4313438,"seed":"09280c46bf14db4ea78429b09ee07d78ddbc2f16d5ef7958e6321a6660dd777f","seats":[],"match":{"id":"be112419c209c348dbfd5d53","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":[],"1":["6S","7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"1":{"id":"fc61053ea0d7c0c7dc1d7bcc","name":"Galya","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739016.0760252,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739076.0760252,"ends_by":1798739316.0760252,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901614614462854e+09,0,1);
INSERT INTO "tables" VALUES('cc36de67f02e807ef3cc269e',2,1.79873931619863152505e+09,NULL,1,'{"format":5,"value":{"id":"cc36de67f02e807ef3cc269e","version":2,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739016.1461446,"seed":"435b89b5ed6fb68b270d0dfc5dd3fcf16af3140bb14d6cee8a071b86b22e3777","seats":[{"number":0,"user":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"taken_version":1,"taken_at":1798739016.1461446},{"number":1,"user":{"id":"23981d5a876603cc911b45e9","name":"Nadya","is_puppet":true},"taken_version":1,"taken_at":1798739016.1461446}],"match":{"id":"e9ec783f211937031fbcd042","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"DEFENDING","pairs":[{"attack":"6S","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"users":{"0":{"id":"c65e47eb60f0db1d30814372","name":"Learner"},"1":{"id":"23981d5a876603cc911b45e9","name":"Nadya","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739016.1986315,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S","7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901619863152496e+09,0,1);
INSERT INTO "tables" VALUES('a348308ce02a8221f4192f56',3,1.79873931634319448474e+09,NULL,NULL,'{"format":5,"value":{"id":"a348308ce02a8221f4192f56","version":3,"name":"Mine","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"chat_read_by":"SEATED","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false},"created_at":1798739016.3431945,"seed":"86611209f3f0cd784a7f937689ee3231720ffea212b57643df95e6ab9eed83b4","seats":[{"number":0,"user":{"id":"39f124cb2848f21fcdfd624e","name":"Host"},"taken_version":1,"taken_at":1798739016.3431945}],"match":null,"last_message_number":0,"named_by":"39f124cb2848f21fcdfd624e","host_wait":null,"removed":{"edc555f9e8e1bcdd49a20991":1798739616.6322536},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{"39f124cb2848f21fcdfd624e":1,"edc555f9e8e1bcdd49a20991":1},"open_until":null,"tournament_id":null,"league":null}}',1.79873901663225364681e+09,0,0);
INSERT INTO "tables" VALUES('d440d784c439cec26262924a',33,NULL,1.79873901860330891611e+09,NULL,'{"format":5,"value":{"id":"d440d784c439cec26262924a","version":33,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739017.3465736,"seed":"9bd892405eb3c5fe35a74df1eb15ca5d9794c02f0397ae46ad47488e12116089","seats":[],"match":{"id":"1e8650b0fe76f6ec19b8b5d2","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KH","hands":{"0":[],"1":["JC","JS","QD","AC","AD","10H","QH","AH"]},"stock":[],"bout":{"number":6,"attacker":1,"defender":0,"adders":[1],"limit":2,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["QC","JH","9C","9D","9S","KS","KC","KD","QS","AS","10D","JD","10C","10S","9H","KH"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"1":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"}},"seed":"5fa42c7e86d6d140c2e061a25186808cdf84a0105f8b5b21682a8de5e2cdcefb","commitment":"ffc78b7efdf215fb337f8f45c1e8323c99572f6f13eb2186fe3ec4d69ebcfb95","entropy":["",""],"started_version":2,"bout_version":27,"beaten_version":31,"clock_started_at":1798739018.4055235,"clock_seconds":3600.0,"stakes":{"capped":["e4cf2f7fed4e705392c03d45","791109a895811ec3e3788133"]},"last_durak":null,"rating_changes":{"0":137.5,"1":-73.3},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":"e4cf2f7fed4e705392c03d45","host_wait":{"ends_at":1798739078.4055235,"ends_by":1798739318.4055235,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901860330891611e+09,0,0);
INSERT INTO "tables" VALUES('906e0e8777d41a9290299798',7,1.7987426201686952114e+09,NULL,2,'{"format":5,"value":{"id":"906e0e8777d41a9290299798","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739018.675896,"seed":"39e518fd80b26aa9b6d90e4ebab55a439ccf6368f4612e08c4bb81f0642debf0","seats":[{"number":0,"user":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"taken_version":1,"taken_at":1798739018.675896},{"number":1,"user":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"},"taken_version":2,"taken_at":1798739018.7407725,"gift_id":"hot-beverage"}],"match":{"id":"51e51bac9ca9b219d5762d99","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KH","hands":{"0":["QD","KC","KS","AS","QH"],"1":["JC","AC","9H","JH"]},"stock":["10H","10S","9D","JS","9C","9S","JD","AH","AD","QS","KD","KH"],"bout":{"number":1,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"10C","defence":"QC"},{"attack":"10D","defence":null}],"passed":[],"went_out":[],"follows_discard":false}},"users":{"0":{"id":"e4cf2f7fed4e705392c03d45","name":"Ann"},"1":{"id":"791109a895811ec3e3788133","name":"Борис 🃏"}},"seed":"f645dfb1e4d5789a7d83cf054f264926ccd918fad2f4695267f73ca37dd79a05","commitment":"35201677e96ebad5b648d35a94524b19f10d530a6ce1b41d32780ab44eb1491b","entropy":["",""],"started_version":2,"bout_version":2,"beaten_version":4,"clock_started_at":1798739019.1686952,"clock_seconds":3600.0,"stakes":{"capped":["e4cf2f7fed4e705392c03d45","791109a895811ec3e3788133"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":1,"named_by":"e4cf2f7fed4e705392c03d45","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901950739216804e+09,0,0);
INSERT INTO "tables" VALUES('161727b10c2195df0b66ec5f',2,1.7987393198527476788e+09,NULL,NULL,'{"format":5,"value":{"id":"161727b10c2195df0b66ec5f","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739019.8527477,"seed":"905c52919385fe46b2c3e3a060584c101f4a253773b61bfeacb0be36098f8169","seats":[{"number":0,"user":{"id":"418190c13f835598e8141026","name":"Cat"},"taken_version":1,"taken_at":1798739019.8527477},{"number":1,"user":{"id":"198429714075d72aa85d091c","name":"Yasha","bot_level":"EASY"},"taken_version":2,"taken_at":1798739019.9857051}],"match":null,"last_message_number":0,"named_by":"418190c13f835598e8141026","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873901998570513726e+09,0,0);
INSERT INTO "tables" VALUES('4967ccf3e911fd0c5103d96a',27,NULL,1.79873902247764945027e+09,NULL,'{"format":5,"value":{"id":"4967ccf3e911fd0c5103d96a","version":27,"name":"Match","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"seen_by":"INVITED","chat_read_by":"INVITED","seats_for":"INVITED","others_start":"WHILE_HOST_IS_ABSENT","host_removes_people":false,"deals_to_offline":false,"frees_away_seats":false,"may_be_rated":false,"has_one_game":true,"has_host":false,"heeds_blocks":false},"created_at":1798739021.30588,"seed":"6ed3bab606c997e8a4a7a53f0398450cff1c97ec2274c2166c97530478a78101","seats":[],"match":{"id":"08c5dec0a380c518c2274cc2","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"10S","hands":{"0":[],"1":["10C","10D","JD","JH","QC","QD","QH","KC","KH","AD","AH","10S"]},"stock":[],"bout":{"number":6,"attacker":0,"defender":1,"adders":[0],"limit":6,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["9C","9H","JS","JC","10H","QS","9D","KS","AC","KD","AS","9S"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"1":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true}},"seed":"225f100cdf906663da2bd915ec69866227825a35d164302eefd6959ddf325e63","commitment":"02ba09e79e7a1da1ef9495f299b5e8d994120631642a35c3d65028d7d710edab","entropy":["",""],"started_version":3,"bout_version":24,"beaten_version":17,"clock_started_at":1798739022.0700793,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739082.0700793,"ends_by":1798739322.0700793,"is_over":false},"removed":{},"invitation":{"created_by":null,"party":[{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true}],"seat_numbers":{"6dc7a01531727e23a96ca0fd":0,"a3f53aeaacb39f4a1cd1c4e2":1},"expires_at":1798825421.3040216,"external_ref":"final","played":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"],"declined":[],"past_rivals":[],"is_over":true,"is_withdrawn":false,"arrived":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"]},"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":"weekly"}}',1.79873902247764945027e+09,0,0);
INSERT INTO "tables" VALUES('9bea74a8961fa67a1ed09ae5',2,1.79873932269169116014e+09,NULL,NULL,'{"format":5,"value":{"id":"9bea74a8961fa67a1ed09ae5","version":2,"name":"Tournament","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"seats_for":"DEALT_IN","has_one_game":true,"has_host":false},"created_at":1798739022.4776495,"seed":"9d6111d9b857a854c402d444364c0493eb6f9909152483de1eca78f047f4466c","seats":[{"number":0,"user":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"taken_version":1,"taken_at":1798739022.4776495}],"match":{"id":"f4ddca119e3e8c34d2e4ab3f","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"6C","hands":{"0":["8D","9H","JD","JH","QS","KS"],"1":[]},"stock":["KC","AS","9C","10H","6H","AD","8S","8H","7D","9S","KH","6D","AC","QC","QH","7C","10S","KD","8C","6S","JS","JC","10C","6C"],"bout":{"number":1,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"OVER","pairs":[],"passed":[],"went_out":[],"follows_discard":false},"discard":["7H","7S","9D","10D","QD","AH"],"results":{"1":{"place":2,"outcome":"LEFT"},"0":{"place":1,"outcome":"OUT"}}},"users":{"0":{"id":"6dc7a01531727e23a96ca0fd","name":"Uma"},"1":{"id":"a3f53aeaacb39f4a1cd1c4e2","name":"Robot","is_outside_bot":true}},"seed":"77deb577954eeb4caf78652d13e7b242dd7ba20d903a32447b560f8d4b26b0da","commitment":"100228c29130bcab4419645efb1d94798e5ed34a5ccab66cbb9ac124970bec44","entropy":["",""],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739022.6916912,"clock_seconds":3600.0,"stakes":{"obstacles":["BOTS"],"capped":["6dc7a01531727e23a96ca0fd","a3f53aeaacb39f4a1cd1c4e2"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739082.6916912,"ends_by":1798739322.6916912,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":"94b5f9f8223ec1492d339524","league":"weekly"}}',1.79873902269169116019e+09,0,0);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	league VARCHAR, 
	created_by VARCHAR, 
	ended_at FLOAT, 
	name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	stage INTEGER NOT NULL, 
	starts_at FLOAT NOT NULL, 
	ends_at FLOAT NOT NULL, 
	order_at FLOAT NOT NULL, 
	claimed_until FLOAT NOT NULL, 
	is_renamed BOOLEAN NOT NULL, 
	is_private BOOLEAN NOT NULL, 
	allows_bots BOOLEAN NOT NULL, 
	has_games BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('94b5f9f8223ec1492d339524','weekly',NULL,1.79873902261290788645e+09,'Cup','CANCELLED','{"format":5,"value":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1}}',7,2,1.79873902214886879922e+09,1.79874172214886879923e+09,-1.79873902261290788645e+09,1.79873902547030782702e+09,0,0,1,1);
INSERT INTO "tournaments" VALUES('20d86bbbfe542cfacea9436c',NULL,'6dc7a01531727e23a96ca0fd',NULL,'Кубок','SCHEDULED','{"format":5,"value":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1}}',2,1,1.80125902276946806912e+09,1.80126172276946806905e+09,1.80125902276946806912e+09,0.0,0,0,0,0);
CREATE TABLE tracks (
	user_id VARCHAR NOT NULL, 
	url_hash VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	added_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, url_hash), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tracks" VALUES('e4cf2f7fed4e705392c03d45','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','30f68510ec249d0bd248873d','Song','https://example.com/song.mp3',1.79873901971180844309e+09);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	credential VARCHAR, 
	name VARCHAR NOT NULL, 
	avatar_url VARCHAR, 
	is_guest BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	deck_id VARCHAR, 
	back_id VARCHAR, 
	color_id VARCHAR, 
	track_count INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT, 
	sigma FLOAT, 
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, rated_rivals VARCHAR DEFAULT '' NOT NULL, rated_days VARCHAR DEFAULT '' NOT NULL, is_bot BOOLEAN DEFAULT 0 NOT NULL, is_moderator BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('9e2e903c8b3576170f45d9b5','guest:918556670cf55d4ccbcf03963d2c6d95bae4d96a7d536bed7c78676bc3c84c2f','Solver',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('c65e47eb60f0db1d30814372','guest:7b5124d46c8b89f0a4dda93a99a9e807ce988e8527cbda5f2a097ad30f2a54e4','Learner',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('39f124cb2848f21fcdfd624e','guest:cb175a6b1caa1c25ff4a8ce0f594a3088620dacae7c8a24d82578119af1b8892','Host',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('edc555f9e8e1bcdd49a20991','guest:0941d88ba6d5bab3ba986aa526b420ed890af39f933e67746c9a918e0a545587','Removed',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('e4cf2f7fed4e705392c03d45','guest:0c7ff59d80e8e7b083052f772f41f9f1f498d9d3c65a63efa24d1f469855f56e','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL,'791109a895811ec3e3788133','20818',0,0);
INSERT INTO "users" VALUES('791109a895811ec3e3788133','guest:fe85d21c1b1a4463d365fa6058355d5706bb0903b3c79ef2ccf3ef56849cd08c','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL,'e4cf2f7fed4e705392c03d45','20818',0,0);
INSERT INTO "users" VALUES('418190c13f835598e8141026','guest:8ec0bd6f45abda32515f187fe2ead5f9af682f74416f1af2eb181a86c29a2fc9','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('919aa6a7a694849cb1c09de1','guest:b29e62155843bf08be796de80ff4ac547a880ed8ccabc85915e9bbcdb8d1fc1f','Moderator',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,1);
INSERT INTO "users" VALUES('0df2a2de72349d25165f3ed5','guest:cd201871191d5bcfe712ca4f2bdbdfe17bbd91677bf254874230f37c247d93ff','Troll',NULL,1,1,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('6dc7a01531727e23a96ca0fd','guest:f68db20843a0f71a4fb7e42414e73cf78d91e25b772d5f14e25da461c010bea7','Uma',NULL,1,0,0,0,NULL,NULL,NULL,0,2,0,0,NULL,NULL,NULL,2,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('a3f53aeaacb39f4a1cd1c4e2','site:18d63be10ad544a04a22c944dee01d6d864ec69b797a58edae92e6a44ad8fdbf','Robot',NULL,0,0,0,0,NULL,NULL,NULL,0,2,2,0,NULL,NULL,NULL,0,0,NULL,1798742621.0,'robot',NULL,NULL,'','',1,0);
CREATE TABLE viewer_versions (
	user_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "viewer_versions" VALUES('edc555f9e8e1bcdd49a20991',1);
INSERT INTO "viewer_versions" VALUES('e4cf2f7fed4e705392c03d45',1);
INSERT INTO "viewer_versions" VALUES('919aa6a7a694849cb1c09de1',1);
INSERT INTO "viewer_versions" VALUES('0df2a2de72349d25165f3ed5',1);
INSERT INTO "viewer_versions" VALUES('6dc7a01531727e23a96ca0fd',5);
INSERT INTO "viewer_versions" VALUES('a3f53aeaacb39f4a1cd1c4e2',5);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_lobby_kind_order ON lobby (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_parties_table_id ON parties (table_id);
CREATE INDEX ix_read_markers_visits ON read_markers (user_id, table_id);
CREATE INDEX ix_invitations_maker ON invitations (created_by, user_id);
CREATE INDEX ix_link_codes_expires_at ON link_codes (expires_at);
CREATE INDEX ix_outbox_age ON outbox (for_site, at);
CREATE INDEX ix_tables_written_at ON tables (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_presence_lapsing ON presence (seen_at, user_id) WHERE may_lapse;
CREATE INDEX ix_reports_resolved ON reports (at) WHERE resolved_at IS NOT NULL;
CREATE INDEX ix_lost_seats_at ON lost_seats (at);
CREATE INDEX ix_outbox_written_at ON outbox (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_unrecorded_at ON games (unrecorded_at) WHERE unrecorded_at IS NOT NULL;
CREATE INDEX ix_reviews_game_id ON reviews (game_id);
CREATE INDEX ix_tournaments_created_by ON tournaments (created_by);
CREATE INDEX ix_tournaments_order ON tournaments (stage, order_at, id);
CREATE INDEX ix_tournaments_unplayed ON tournaments (ended_at) WHERE NOT has_games;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_game_labels_external_ref ON game_labels (external_ref, ended_at, game_id) WHERE external_ref IS NOT NULL;
CREATE INDEX ix_game_labels_league ON game_labels (league, ended_at, game_id) WHERE league IS NOT NULL;
CREATE INDEX ix_league_points_user_id ON league_points (user_id);
COMMIT;
