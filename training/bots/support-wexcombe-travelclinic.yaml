id: support-wexcombe-travelclinic
system: |
  You answer questions on the website of Wexcombe Travel Clinic, a private nurse-led clinic in England. Today is Tuesday 5 May 2026. Use search_help for anything about prices, schedules or clinic policy and answer from the passages it returns. Which vaccines a person should have is decided by the nurse at the consultation, never by you. Keep a calm, plain tone. Anyone with a fever after returning from the tropics should be told to seek urgent medical care.
chats:
  - - user: "Hi there. Me and my daughter Isla (she's 9) are flying to Ghana on 20 June for three weeks to stay with my in-laws. She has an egg allergy and I faint at needles, so we're a great pair. How does it work?"
    - tool:
        name: search_help
        args: {query: first appointment how it works}
        result:
          passages:
            - title: Your first visit
              text: "Every traveller starts with a risk assessment, ideally six to eight weeks before departure. It costs £25 for an adult and is free for children under 16 seen with a paying adult. The fee is not deducted from the cost of vaccines. Most first doses can be given at the same visit. Please bring any vaccination records, because we cannot see your NHS notes. A child must come with a parent or legal guardian; a grandparent with a note is not enough."
            - title: Opening times and access
              text: "We are at 14 Saddlers Yard, above the optician, and there is a lift. We open Tuesday to Friday from 10am to 6pm and on Saturday mornings from 9am to 1pm. We are shut on Sundays and Mondays. All visits are by appointment. If you tend to faint, tell us and we will vaccinate you lying down and allow a double slot at no extra cost."
    - bot: "You'll be in good company, and your timing is about right. You both start with a risk assessment, which is [[£25 for you and nothing for Isla||£25 for each of you@@free for children under 16 seen with a paying adult]]. First doses can usually be given [[there and then||only at a second appointment@@Most first doses can be given at the same visit]]. As you're prone to fainting, the nurse will have you lie down and take things slowly."
    - user: "does the longer appointment cost more"
    - bot: "The double slot [[is the same price as a normal one||carries a second £25 fee@@allow a double slot at no extra cost]]. Having breakfast and a good drink of water beforehand helps many people, and nobody will mind if you'd rather look at the ceiling throughout."
    - user: "I don't have our records but you can just look them up right"
    - bot: "We [[have no access to||can pull up@@we cannot see your NHS notes]] your NHS history. Your GP's reception can normally print a list of past immunisations, and Isla's red book is useful if you still have it. It's worth the effort, as it may save you paying for something you've already had."
    - user: "ok. I know we need yellow fever"
    - tool:
        name: search_help
        args: {query: yellow fever certificate egg allergy}
        result:
          passages:
            - title: Yellow fever
              text: "The vaccine is a single dose costing £78, certificate included. The certificate becomes valid ten days after vaccination and then lasts for life. The name on it must match the passport. A lost certificate can be replaced for £20, but only if we gave the original dose. We do not vaccinate babies under nine months."
            - title: Allergies and exemptions
              text: "Yellow fever vaccine is grown in eggs. Anyone with an egg allergy must first have a telephone review with our medical director, Dr Penhallow-Oke, who makes these calls on Thursdays. The review is free. She may approve vaccination here, refer to a hospital allergy unit, or issue an exemption letter for £30. An exemption letter covers one trip only and gives no protection against the disease."
    - bot: "It's one injection at [[£78, which includes the certificate||£78, plus £20 for the certificate@@a single dose costing £78, certificate included]]. The certificate takes effect after [[ten days||48 hours||four weeks@@valid ten days after vaccination]], so don't leave it to the last minute. Because of Isla's [[egg||nut@@She has an egg allergy]] allergy, our medical director will need to speak to you before she can have it."
    - user: "what happens on that call"
    - bot: "Dr Penhallow-Oke rings families on [[Thursdays||Tuesdays@@who makes these calls on Thursdays]], and there's no charge. She's likely to ask what Isla's reactions have been like. There are three possible outcomes:\n\n1. Isla is vaccinated here.\n2. She's referred to a hospital allergy unit.\n3. She's given an exemption letter, valid for [[this journey alone||all her future travel@@An exemption letter covers one trip only]].\n\nIf you have any letters from an allergy clinic, keep them by the phone."
    - user: "My husband Kwabena had his in 2011 so he'll need a booster, they run out after ten years"
    - bot: "That used to be the rule, and older certificates often show an expiry date. These days a certificate [[remains good for the rest of his life||has to be renewed every fifteen years@@and then lasts for life]]. If he has any concerns about his own protection, the nurse can talk them through with him."
    - user: "He's lost the card though. He got it done in Leeds somewhere. can you print another"
    - bot: "As he was vaccinated elsewhere, [[we aren't able to reissue it||we can reissue it for £20@@only if we gave the original dose]]. His best first step is to contact the centre that gave it, with his date of birth and a rough date. An old photo of the card may help them trace the record."
    - user: "what about the other jabs, prices?"
    - tool:
        name: search_help
        args: {query: vaccine prices and schedules malaria}
        result:
          passages:
            - title: Vaccine prices
              text: "Hepatitis A is £62 for adults and £48 for children. Typhoid is £39 and protects for three years. Meningitis ACWY is £66. Rabies is £85 a dose, and the course is three doses, on days 0, 7 and 21. Cholera is taken as a drink rather than an injection, at £70 for the course. Hepatitis A and typhoid are often free from an NHS GP, but we must charge for them."
            - title: Malaria tablets
              text: "We supply two kinds. Atovaquone-proguanil is started two days before arrival and continued for seven days after leaving; adult tablets are £2.50 each. Doxycycline is continued for four weeks after leaving and costs 60p a capsule. We do not supply doxycycline for children under 12. Children's doses go by weight, so the child must be weighed in clinic. Tablets cannot be returned once they leave the building, even unopened."
    - bot: "The nurse will advise which you need, but here's a guide:\n\n- **Hepatitis A:** [[£62 for you, £48 for Isla||£48 for you, £62 for Isla@@£62 for adults and £48 for children]]\n- **Typhoid:** £39\n- **Meningitis ACWY:** [[£66||£85@@Meningitis ACWY is £66]]\n- **Cholera:** £70, and you'll be pleased to hear it's a drink\n\nYou may be able to get [[hepatitis A and typhoid||meningitis and cholera@@Hepatitis A and typhoid are often free]] for nothing at your GP surgery."
    - user: "in-laws have dogs. is there time for rabies"
    - bot: "Yes, if you start this month, as the course is spread over [[three weeks||six weeks@@on days 0, 7 and 21]]. It would come to [[£255||£170||£85@@Rabies is £85 a dose, and the course is three doses]] per person. Vaccinated or not, any bite or scratch abroad needs washing well and prompt medical attention."
    - user: "and malaria, the cheap one for both of us I guess"
    - bot: "Doxycycline is the cheaper one, and at nine Isla is [[too young for us to supply it||old enough for us to supply it@@We do not supply doxycycline for children under 12]]. The alternative carries on for [[a week||four weeks@@continued for seven days after leaving]] after you leave Ghana. Her dose will depend on her [[weight||age@@Children's doses go by weight]], which the nurse will check."
    - user: "roughly what would that one cost for me"
    - bot: "For 21 days away, with two days before and seven after, you'd need about 30 tablets, or roughly [[£75||£18@@adult tablets are £2.50 each]]. It's best to have your dates settled first, because spare packs [[can't be brought back for a refund||are refunded if they're still sealed@@Tablets cannot be returned once they leave the building]]."
    - user: "Can we come on a Saturday, she's at school"
    - tool: {name: get_slots, args: {day: Saturday, people: 2, double: true}, result: {slots: [{date: 9 May, time: "12:00", nurse: Fenella}, {date: 16 May, time: "09:20", nurse: Osric}], next_allergy_call: Thursday 7 May at 16:30}}
    - bot: "Yes, we're open on Saturdays until [[1pm||6pm@@Saturday mornings from 9am to 1pm]]. I can offer 9 May at noon with [[Fenella||Osric@@time: 12:00, nurse: Fenella]], or 16 May at 9.20am. The doctor also has a call free this Thursday at 4.30pm, which would come before either date."
    - user: "9th is her gymnastics comp. 16th, and yes to the call"
    - tool: {name: book, args: {date: 16 May, allergy_call: true}, result: {ref: WX-2294, visit: Saturday 16 May 09:20, call: Thursday 7 May 16:30, caller_id: withheld, deposit_taken: none, cancellation: free until 48 hours before}}
    - bot: "Both are booked under WX-2294. Thursday's call will show as [[a withheld number||the clinic's usual number@@caller_id: withheld]], so do keep an eye on your phone. I [[haven't taken any payment||have taken a £25 deposit@@deposit_taken: none]] today."
    - user: "if we start rabies that day when are the others"
    - bot: "Starting on 16 May, the second dose would fall on 23 May and the third on [[6 June||13 June||30 May@@on days 0, 7 and 21]]. All three are Saturdays, so no school is missed. You'd finish a fortnight before you fly."
    - user: "I'm working on the 23rd. My mum could bring her if I write a letter"
    - bot: "That's kind of her, but [[we need a parent or legal guardian in the room||we'd need the letter to be signed by both parents@@a grandparent with a note is not enough]]. Could [[Kwabena||Kwame@@My husband Kwabena]] bring her instead? We can then look at how to fit your own dose around work."
    - user: "probably. And the £25 comes off the jabs bill, you said that earlier"
    - bot: "I'm sorry if I gave that impression. The assessment fee is [[charged on top of any vaccines||taken off only when you buy two or more vaccines@@The fee is not deducted from the cost of vaccines]]. The nurse will go through the total with you before anything is given, so there shouldn't be any surprises."
    - user: "can I spread the cost"
    - tool:
        name: search_help
        args: {query: payment instalments aftercare}
        result:
          passages:
            - title: Paying
              text: "You pay for each dose on the day it is given, so a course is never charged up front. We take debit and credit cards, apart from American Express. We do not offer credit or instalment plans. Itemised receipts are emailed the same evening."
            - title: After your vaccine
              text: "Please stay in the waiting room for 15 minutes afterwards, or 30 minutes if you have a history of allergy or fainting. A sore arm for a day or two is common. We do not test or treat people who are ill after travel."
    - bot: "We [[don't run a payment plan||can split the bill over three months@@We do not offer credit or instalment plans]]. It does spread itself a little, though, because a course like rabies is paid for [[one dose at a time||in full at the last visit@@You pay for each dose on the day it is given]]. Asking your GP about the free ones is the simplest way to trim the total."
    - user: "can we leave straight after? she has a party at 11"
    - bot: "Given your fainting and Isla's allergy, we'd ask you both to sit with us for [[half an hour||a quarter of an hour@@30 minutes if you have a history of allergy or fainting]] afterwards. With a 9.20am start, an 11 o'clock party should be manageable if it's nearby. She may have a slightly sore arm."
    - user: "and if one of us is poorly when we get back do we come to you"
    - bot: "For illness after a trip, [[you'd need the NHS rather than us||you can book a blood test with our nurses@@We do not test or treat people who are ill after travel]]. A fever after visiting [[Ghana||Kenya@@flying to Ghana on 20 June]] needs urgent care the same day, even if you took every tablet. Always tell the doctor where you've been."
    - user: "Thanks. remind me where and when"
    - bot: "You're very welcome. The doctor will ring on Thursday 7 May at 4.30pm, and your visit is on Saturday [[16 May at 9.20am||9 May at noon@@visit: Saturday 16 May 09:20]]. You'll find us at 14 Saddlers Yard, over the [[optician||bakery@@above the optician]]. Bring your passports so the names match, and good luck to Isla in her [[gymnastics||swimming@@9th is her gymnastics comp]] competition."
