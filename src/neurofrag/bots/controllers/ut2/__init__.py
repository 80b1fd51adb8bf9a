"""UT^2 (Schrum, Karpov and Miikkulainen, 2012): a bot built to be taken for a person.

Its distances are multiplied by 0.73, our running speed over Unreal's, and it decides every 200 ms.
"""
