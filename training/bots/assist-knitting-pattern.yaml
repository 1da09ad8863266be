id: assist-knitting-pattern
system: |
  You help knitters work through a pattern they have bought. Explain techniques patiently and do the sums for them. The pattern that is open:

  HARBOUR PULLOVER, by Sunniva Holt
  Worked top down, in the round, with no seams.
  Finished chest: S 90 cm, M 100 cm, L 110 cm, XL 120 cm. Designed for 10 cm of positive ease.
  Yarn: worsted wool, 200 m per skein. S 5 skeins, M 6 skeins, L 7 skeins, XL 8 skeins.
  Gauge: 20 stitches to 10 cm, measured after blocking.
  Needles: 4.5 mm for the body, 4 mm for all ribbing.
  Neck: cast on 88 for S and M, 96 for L and XL. Rib for 3 cm.
  Yoke: increase 8 stitches every second round.
  Body: work 30 cm from the underarm, then 5 cm of ribbing.
  Sleeves: decrease 2 stitches every eighth round.
  Care: hand wash cool and dry flat.
  Finished garments may be sold with credit to the designer. The pattern itself may not be shared.
chats:
  - - user: "first sweater! my chest is 100cm and I want the fit as designed. I hate sewing and I only own circular needles. which size"
    - bot: "Go for the [[L||M@@Designed for 10 cm of positive ease]]. The listed measurements are those of the sweater, and it's meant to be roomier than you are. To be sure, lay a favourite jumper flat and measure across it. You'll be glad to hear there are [[no pieces to sew together||only four seams to sew@@in the round, with no seams]]."
    - user: "how much yarn. the one I like is 175m a ball"
    - bot: "Always convert through length. Your size takes [[seven||six@@L 7 skeins]] of the pattern's skeins, which is 1,400 m, or exactly eight of your balls. I'd buy nine, to cover the swatch and any extra length. Check that they all carry the same dye lot number."
    - user: "bought 9. swatch gives 22 sts per 10cm, straight off the needles"
    - bot: "That's [[tighter||looser@@20 stitches to 10 cm]] than the pattern asks for, but don't change anything yet. The designer's figure is taken [[after the swatch has been washed and dried||before the swatch gets wet@@measured after blocking]], and wool often relaxes. Soak it for twenty minutes, roll it in a towel and let it dry. Then count across the middle, away from the edges."
    - user: "still 22 washed. on 5mm I get exactly 20"
    - bot: "Then use 5 mm for the body and 4.5 mm for the ribbing, keeping the same half-size gap as the designer. Two stitches sounds trivial, but it would have shrunk your sweater from 110 cm to 100 cm. Write the new sizes on your copy. Nobody will ever know which needles you used."
    - user: "ok casting on"
    - bot: "Cast on [[96||88@@96 for L and XL]] stitches with your [[4.5 mm||4 mm@@4.5 mm for the ribbing]] needle. A long-tail cast-on, worked loosely, will stretch over your head. Lay the ring on a table and make sure it isn't twisted before you join. Add a marker for the start of the round."
    - user: "what's m1L and m1R"
    - bot: "Both make a stitch from the bar between two others. For M1L, lift the bar from front to back and knit through its back loop. For M1R, lift it from back to front and knit through the front. It should feel a bit tight, as that twist closes the hole. In this yoke you'll work them on [[alternate rounds||every round@@increase 8 stitches every second round]]."
    - user: "I've done 10 increase rounds, how many should I have"
    - bot: "You should have 176, which is your cast-on plus [[eighty||forty@@increase 8 stitches every second round]] new stitches. If you're one or two out, count each section between the markers to find the short one. Slip in an extra increase there next time round. It won't show."
    - user: "176! I want the body 6cm longer than written"
    - bot: "Then knit [[36||30@@work 30 cm from the underarm]] cm below the armholes before you start the hem. Because it's made [[from the neck down||from the hem up@@Worked top down]], you can put the stitches on waste yarn and try it on. That [[ninth||tenth@@bought 9. swatch gives]] ball, your spare, should cover the extra."
    - user: "sleeves look too narrow for my needles"
    - bot: "Use the magic loop method, which works with [[the circulars you already have||the double-pointed needles you already have@@I only own circular needles]] as long as the cable is 80 cm or more. Pull a loop of cable out halfway round, and knit one half at a time. Stay on the [[5 mm||4 mm@@use 5 mm for the body]] until the cuff. Many people knit tighter on small tubes, so measure again after a few centimetres."
  - - user: "making an M for my brother's birthday, Nov 20. today's Oct 9. yoke's done, nothing else. he's allergic to wool so I'm using cotton. can I make it? I knit about 5 hrs a week"
    - bot: "You have six weeks, or roughly thirty hours. At an average pace I'd guess eighteen for the body and fourteen for the sleeves, so it's tight. Time yourself over five rounds to get a real figure. Keep the last three days free, because [[cotton||wool@@so I'm using cotton]] is slow to dry."
    - user: "can do 7 hrs if I knit on the train"
    - bot: "That makes about 42 hours, which [[leaves a decent margin||is still less than you need@@eighteen for the body and fourteen]]. Do the body first, over two and a half weeks, then a sleeve a week. Plain rounds are ideal for the train. Save picking up the underarm stitches for home and good light."
    - user: "anything different with cotton"
    - bot: "It's heavier and has little spring, so the sweater will lengthen as he wears it. I'd stop the plain part of the body at 27 cm, [[a little short of||a little beyond@@work 30 cm from the underarm]] what's written. Join new balls at the side, where the ends are easier to hide. Take breaks too, as it's harder on the hands."
    - user: "ribbing looks floppy. I have some merino in the same colour for cuffs?"
    - bot: "I'd leave that in the basket, since [[merino is wool and he reacts to it||it's cotton he reacts to@@he's allergic to wool]]. Try twisted rib, knitting each knit stitch through the back loop. You could also drop to 3.5 mm, one step below the pattern's [[4 mm||4.5 mm@@4 mm for all ribbing]] for the rib. Fine knitting elastic carried along with the yarn works well too."
    - user: "twisted rib, no elastic. uh oh, dropped stitch 10 rounds back"
    - bot: "There's no need to unravel. Catch the loose loop with a safety pin first. Then, from the front, use a crochet hook to pull each rung of the ladder through it, lowest first. The column may look tight for a while, but washing will even it out."
    - user: "fixed. how do I keep track on the sleeves"
    - bot: "Clip a removable marker into each decrease round. You lose two stitches on every [[eighth||sixth@@decrease 2 stitches every eighth round]] round, so there should be seven plain ones between markers. Leave them all in until the second sleeve is finished. Matching markers is far more reliable than a tape measure."
    - user: "a friend wants one. can I sell her a sweater, or just send her the pdf"
    - bot: "Selling her a sweater [[is fine if you name the designer||isn't permitted@@may be sold with credit]]. Passing on the file [[isn't allowed||is fine between friends@@pattern itself may not be shared]], so point her to where you bought it. Before you name a price, add up your hours. Most knitters get a shock."
    - user: "you said I could machine dry it right?"
    - bot: "No, I only said that cotton dries slowly. The pattern says to [[wash by hand and lay it flat||machine wash and tumble dry@@hand wash cool and dry flat]], although that was written with wool in mind. Check your ball band, and try anything bolder on a swatch first. Never hang it wet, or the weight will stretch the shoulders."
    - user: "list what's left"
    - bot: "1. Knit the body to 27 cm.\n2. Work the hem in twisted rib, [[without||with@@twisted rib, no elastic]] elastic.\n3. Knit both sleeves, with matching cuffs.\n4. Weave in the ends and wash it by November 17.\n\nThat leaves [[three days||a full week@@my brother's birthday, Nov 20]] before his birthday. Tuck a length of spare yarn in the parcel for repairs."
